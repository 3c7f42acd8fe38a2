include(GNUInstallDirs)

set(id org.boardmark.Boardmark)
set(data ${CMAKE_INSTALL_DATADIR})
configure_file(boardmark.1.in boardmark.1 @ONLY)

install(TARGETS boardmark BUNDLE DESTINATION .)
if(WIN32 OR APPLE)
    return()
endif()

install(FILES ../icons/boardmark.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ../icons/boardmark.png DESTINATION ${data}/icons/hicolor/64x64/apps RENAME ${id}.png)
install(FILES ${id}.desktop DESTINATION ${data}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/boardmark.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME boardmark)
install(FILES completion.zsh DESTINATION ${data}/zsh/site-functions RENAME _boardmark)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/boardmark)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME boardmark)
set(CPACK_PACKAGE_DESCRIPTION [[
Boardmark keeps a board and its text in step, and a click changes only the
characters of that point or square. It edits forum markup, wiki templates,
LaTeX, FEN and HTML tiles, takes diagrams from game records, screenshots and
scans, and exports images, handouts and whole posts.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is invisible to dpkg-shlibdeps. The SVG library is linked.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-liberation2 | fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-image-formats-plugin-pdf, qt6-image-formats-plugins")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS stockfish)
include(CPack)
