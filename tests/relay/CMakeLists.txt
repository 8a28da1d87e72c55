ringside_test(relay USES relay test_link)

ringside_benchmark(relay USES core_net)
target_compile_definitions(bench_relay PRIVATE RELAY="$<TARGET_FILE:ringside-relay>")
add_dependencies(bench_relay ringside-relay)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(../lab "${PROJECT_BINARY_DIR}/tests/lab")
endif()
