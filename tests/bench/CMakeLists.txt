# The benchmark watches the X server, so it is built only where there can be one.
find_package(X11 QUIET)
if(NOT TARGET X11::xcb)
    return()
endif()

add_executable(bare_window EXCLUDE_FROM_ALL bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)

add_executable(bench EXCLUDE_FROM_ALL main.cpp publishing.cpp measuring.cpp samples.cpp launch.cpp latency.cpp images.cpp
    pictures.cpp scaling.cpp)
target_link_libraries(bench PRIVATE boardmark_window Qt6::Test X11::xcb)
add_dependencies(bench boardmark bare_window)
