# The editor and the commands link no widgets.
boardmark_library(boardmark_editor FOLDERS io io/* engine editor editor/*
    LINK boardmark_parsers boardmark_render boardmark_translations Qt6::Concurrent)
target_compile_definitions(boardmark_editor PUBLIC BOARDMARK_VERSION="${PROJECT_VERSION}")
target_link_libraries(boardmark_editor PRIVATE exif_libraries)
# The macros of Windows' headers, such as `near`, must not reach other files.
set_source_files_properties(io/platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
boardmark_library(boardmark_cli FOLDERS cli LINK boardmark_editor)

boardmark_library(boardmark_window FOLDERS window window/*
    LINK boardmark_editor boardmark_views Qt6::PrintSupport)
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/* ${PROJECT_SOURCE_DIR}/resources/icons/*.png)
qt_add_resources(boardmark_window examples_and_icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

add_executable(boardmark WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(boardmark PRIVATE boardmark_cli boardmark_window)
set_target_properties(boardmark PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/desktop/Info.plist.in)

# A Windows program has a console or has none. A shell prefers boardmark.com, which has, and waits for it.
if(WIN32)
    add_executable(boardmark_console main.cpp)
    target_link_libraries(boardmark_console PRIVATE boardmark_cli boardmark_window)
    set_target_properties(boardmark_console PROPERTIES OUTPUT_NAME boardmark SUFFIX .com)
    install(TARGETS boardmark_console)

    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/resources/windows/boardmark.rc.in boardmark.rc @ONLY)
    foreach(program boardmark boardmark_console)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/boardmark.rc)
    endforeach()
endif()
