find_package(Qt6 REQUIRED COMPONENTS Test)

# Each *_test.cpp in FOLDER becomes a test named after its path, linked to LIBRARY and sharing its precompiled header.
function(boardmark_tests folder library)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(stem ${source} NAME_WE)
        set(name ${folder}_${stem})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${library})
        target_precompile_headers(${name} REUSE_FROM ${library})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        add_test(NAME ${name} COMMAND ${name} -silent)
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

add_subdirectory(bench)

# Optimising test code would double its build time and gain nothing.
if(NOT MSVC)
    add_compile_options(-O0)
endif()
boardmark_library(core_test_support FOLDERS support LINK boardmark_parsers Qt6::Test PRECOMPILE <QTest> <QRandomGenerator>)
target_compile_definitions(core_test_support PUBLIC BOARDMARK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
boardmark_tests(model core_test_support)
boardmark_tests(parsers core_test_support)

boardmark_library(window_test_support FOLDERS support/window
    LINK boardmark_app core_test_support
    PRECOMPILE <QtWidgets> <QTest>)
target_compile_definitions(window_test_support PUBLIC BOARDMARK_PROGRAM="$<TARGET_FILE:boardmark>")
add_dependencies(window_test_support boardmark)
boardmark_tests(views window_test_support)
boardmark_tests(app window_test_support)
