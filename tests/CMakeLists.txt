# The tests mirror src/. Fuzzers and benchmarks sit beside the tests of what they exercise.

add_custom_target(thread_tests)

add_test(NAME layers
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake")

add_test(NAME layers_check_can_fail
    COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/test_check_layers.cmake")

if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_SOURCE_DIR}/support/win32/run-in-wine")
endif()

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(games)
if(RINGSIDE_ARCADE)
    add_subdirectory(tug)
    add_subdirectory(arcade)
    add_subdirectory(gallery)
endif()
if(RINGSIDE_ARCADE AND RINGSIDE_ONLINE)
    add_subdirectory(relay)
endif()
