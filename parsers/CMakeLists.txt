# Only the registry may name a markup or a kind of record, so their headers are internal.
boardmark_library(boardmark_parsers FOLDERS encoding prose api editing editing/* pictures pictures/common notation/moves registry
    exercises
    INTERNAL prose/* notation/games notation/fen notation/sgf notation/pgn notation/latex markup/* records/* pictures/*_board
    LINK boardmark_model text_libraries ZLIB::ZLIB)

# Uncompressed, they take no memory until a picture is read.
file(GLOB networks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/networks/*.bin)
qt_add_resources(boardmark_parsers networks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${networks} OPTIONS --no-compress)

# No input steers the networks' arithmetic, and checking it would take most of the fuzzer's time.
if(BOARDMARK_FUZZ)
    set_source_files_properties(pictures/common/network.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
endif()
