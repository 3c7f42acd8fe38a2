boardmark_library(fuzz_checks FOLDERS . SKIP main.cpp LINK boardmark_parsers)

# The entry point is compiled in every configuration, so that it is linted and cannot go stale.
add_library(fuzz_entry OBJECT main.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_checks)

if(BOARDMARK_FUZZ)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
