find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests may look inside every library.
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(BOARDMARK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(bench)
add_subdirectory(fuzz)

# Optimising test code would double its build time and gain nothing.
add_compile_options(-O0)

# One program for all the *_test.cpp files in some folders. Each file is a CTest test, named after its path.
function(boardmark_tests program)
    cmake_parse_arguments(ARG "" "" "FOLDERS;LINK" ${ARGN})
    add_executable(${program})
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${program} PRIVATE ${sources})
        list(FILTER sources INCLUDE REGEX "_test.cpp$")
        foreach(source IN LISTS sources)
            get_filename_component(stem ${source} NAME_WE)
            add_test(NAME ${folder}_${stem} COMMAND ${program} ${folder}/${stem})
            set_tests_properties(${folder}_${stem} PROPERTIES
                TIMEOUT 1200 SKIP_RETURN_CODE 77 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
        endforeach()
    endforeach()
    target_link_libraries(${program} PRIVATE ${ARG_LINK})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

boardmark_library(test_support FOLDERS support SKIP main.cpp LINK boardmark_parsers Qt6::Test)

boardmark_tests(core_tests FOLDERS model parsers inputs writing exercises corpus LINK test_support fuzz_checks)
target_sources(core_tests PRIVATE support/main.cpp)

# linux/ and windows/ test what only that system has.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
boardmark_tests(app_tests FOLDERS support/window views editor publishing app ${system}
    LINK test_support boardmark_window zip_library)
set_source_files_properties(windows/file_system_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_executable(engine support/engine/main.cpp)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(app_tests PRIVATE
    BOARDMARK_PROGRAM="$<TARGET_FILE:boardmark>" BOARDMARK_SCRIPTED_ENGINE="$<TARGET_FILE:engine>")
add_dependencies(app_tests boardmark engine)
