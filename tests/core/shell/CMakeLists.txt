ringside_library(test_contests SOURCES contests.c USES core_shell test_support)

ringside_test(schedule USES test_contests)
ringside_test(cup USES test_contests game_registry)
ringside_benchmark(cup USES test_contests game_registry)
