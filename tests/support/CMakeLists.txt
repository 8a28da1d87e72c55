ringside_library(test_support
    SOURCES process.c scratch.c testing.c
    USES core_os PkgConfig::cmocka)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
