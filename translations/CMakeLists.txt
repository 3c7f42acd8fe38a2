file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)

add_library(boardmark_translations STATIC)
target_link_libraries(boardmark_translations PRIVATE Qt6::Core)
qt_add_resources(boardmark_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
