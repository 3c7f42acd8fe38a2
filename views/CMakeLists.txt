boardmark_library(boardmark_render FOLDERS render/* publish publish/*
    LINK boardmark_model Qt6::Gui Qt6::Svg GIF::GIF zip_library)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/publish/*)
qt_add_resources(boardmark_render templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})

file(GLOB pieces CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/pieces/*.svg)
qt_add_resources(boardmark_render pieces PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${pieces} OPTIONS --no-compress)

boardmark_library(boardmark_views FOLDERS . board chess controls go moves page panels text
    LINK boardmark_render Qt6::Widgets)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/lines/*.svg)
qt_add_resources(boardmark_views line_icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons} OPTIONS --no-compress)
