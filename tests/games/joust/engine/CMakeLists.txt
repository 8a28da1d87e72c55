ringside_library(joust_fixture
    SOURCES fixture.c
    USES joust_engine test_support)
target_include_directories(joust_fixture PUBLIC .)

ringside_test(joust_cases SOURCES test_cases.c USES joust_fixture core_os PkgConfig::cjson)
