ringside_test(relay USES relay test_link)

if(TARGET PkgConfig::websockets)
    ringside_library(test_served SOURCES browser.c served.c USES relay_web test_support)
    target_compile_definitions(test_served PUBLIC RELAY="$<TARGET_FILE:ringside-relay>")
    add_dependencies(test_served ringside-relay)
    ringside_test(web USES test_served)
    ringside_benchmark(relay USES test_served)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(../lab "${PROJECT_BINARY_DIR}/tests/lab")
endif()
