ringside_benchmark(floor USES SDL2::SDL2 PkgConfig::sdl_ttf PkgConfig::sdl_mixer)
target_compile_definitions(bench_floor PRIVATE
    FONT_PATH="${PROJECT_SOURCE_DIR}/assets/fonts/spleen-6x12.otf")

# scripts/bench-arcade preloads this into both the floor and the arcade.
add_library(bench_meter MODULE meter.c)
set_target_properties(bench_meter PROPERTIES EXCLUDE_FROM_ALL ${CMAKE_CROSSCOMPILING})
target_link_libraries(bench_meter PRIVATE SDL2::SDL2 ${CMAKE_DL_LIBS})
target_compile_definitions(bench_meter PRIVATE _GNU_SOURCE)
set_target_properties(bench_meter PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

ringside_test(fingers USES core_platform SDL2::SDL2)
ringside_test(fonts USES core_platform PkgConfig::utf8proc)
ringside_test(keyboard USES core_platform SDL2::SDL2)
ringside_test(sound USES core_platform SDL2::SDL2)

# On real displays. Mesa leaks, from a module that is gone by the time a suppression could name it.
if(x11_FOUND)
    ringside_test(x11 USES test_driver game_registry PkgConfig::x11)
    set_property(TEST x11 APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
if(wayland_FOUND)
    ringside_test(wayland USES test_driver game_registry)
    set_property(TEST wayland APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
if(WIN32)
    ringside_test(modal USES core_platform SDL2::SDL2)
endif()
