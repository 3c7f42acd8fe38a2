boardmark_library(boardmark_model FOLDERS * go/variations
    LINK Qt6::Core tl::expected)

file(GLOB_RECURSE words CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/words/*.txt)
qt_add_resources(boardmark_model words PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${words})
