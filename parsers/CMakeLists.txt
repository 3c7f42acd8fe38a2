boardmark_library(boardmark_parsers FOLDERS . editing prose records text markup/* records/* pictures
    LINK boardmark_model PkgConfig::uchardet PkgConfig::md4c_html)
