# The tests mirror src/. Fuzzers and benchmarks sit beside the tests of what they exercise.

add_custom_target(thread_tests)

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(games)
if(RINGSIDE_ARCADE)
    add_subdirectory(tug)
    add_subdirectory(arcade)
endif()
