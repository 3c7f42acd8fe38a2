boardmark_library(boardmark_model FOLDERS . *
    LINK Qt6::Core tl::expected)
