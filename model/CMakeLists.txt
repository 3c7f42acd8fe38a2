boardmark_library(boardmark_model FOLDERS * go/variations
    LINK Qt6::Core tl::expected)
