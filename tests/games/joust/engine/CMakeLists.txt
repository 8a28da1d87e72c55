ringside_library(joust_fixture
    SOURCES fixture.c generator.c
    USES joust_engine test_support)
target_include_directories(joust_fixture PUBLIC .)

foreach(name IN ITEMS properties ranking replay stepper syntax)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_fixture)
endforeach()
ringside_test(joust_cases SOURCES test_cases.c USES joust_fixture PkgConfig::cjson)

ringside_fuzzer(warrior USES joust_fixture)
ringside_benchmark(shortcuts USES joust_fixture core_os)
