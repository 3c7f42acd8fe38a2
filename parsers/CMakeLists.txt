# Only the registry may name a markup or a kind of record, so their headers are internal.
boardmark_library(boardmark_parsers FOLDERS encoding prose api editing editing/* pictures pictures/common notation/moves registry
    exercises
    INTERNAL prose/* notation/games notation/fen notation/sgf notation/pgn notation/latex markup/* records/* pictures/*_board
    LINK boardmark_model text_libraries ZLIB::ZLIB)

# As one unit, this library would take minutes to compile after each change, so each top folder is one.
set_target_properties(boardmark_parsers PROPERTIES UNITY_BUILD_MODE GROUP)
file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
foreach(source IN LISTS sources)
    string(REGEX MATCH "^[^/]+" folder ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()

# Uncompressed, they take no memory until a picture is read.
file(GLOB networks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/networks/*.bin)
qt_add_resources(boardmark_parsers networks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${networks} OPTIONS --no-compress)

if(BOARDMARK_FUZZ)
    # UBSan's checks of pointers keep the loops over pixels from being inlined. ASan still checks each access.
    set(lighter -O2 -fno-sanitize=null,alignment,object-size,pointer-overflow,vptr)
    file(GLOB pixel_sources pictures/*/*.cpp)
    set_source_files_properties(${pixel_sources} PROPERTIES COMPILE_OPTIONS "${lighter}")
    # Sampling takes the same paths for every picture, and reads through spans that check their own bounds.
    set_source_files_properties(pictures/common/raster.cpp PROPERTIES
        COMPILE_OPTIONS "${lighter};-fno-sanitize=fuzzer-no-link,address")
    # No input steers the networks' arithmetic, and checking it would take most of the fuzzer's time.
    set_source_files_properties(pictures/common/network.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
endif()
