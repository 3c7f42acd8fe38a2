boardmark_library(boardmark_app FOLDERS . cli editor io window window/menus SKIP main.cpp
    LINK boardmark_parsers boardmark_views boardmark_translations Qt6::PrintSupport
    PRECOMPILE <QtWidgets>)
target_compile_definitions(boardmark_app PRIVATE BOARDMARK_VERSION="${PROJECT_VERSION}")

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/* ${PROJECT_SOURCE_DIR}/resources/icons/*.png)
qt_add_resources(boardmark_app examples_and_icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

add_executable(boardmark main.cpp)
target_link_libraries(boardmark PRIVATE boardmark_app)
