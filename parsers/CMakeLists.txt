# Only the registry may name a markup or a kind of record, so their headers are internal.
boardmark_library(boardmark_parsers FOLDERS . article editing moves pictures prose records text INTERNAL markup/* records/* pictures/*_board
    LINK boardmark_model PkgConfig::uchardet PkgConfig::md4c ZLIB::ZLIB)
