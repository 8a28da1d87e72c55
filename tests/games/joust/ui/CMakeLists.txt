ringside_library(joust_contests SOURCES contests.c USES joust_fixture joust_theatre)
ringside_library(joust_arcade SOURCES arcade.c USES game_joust test_driver)

foreach(name caption listing sounds)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_contests)
endforeach()
ringside_test(joust_contest SOURCES test_contest.c USES joust_contests LABELS threads)
ringside_test(joust_theatre SOURCES test_theatre.c USES joust_arcade joust_fixture)
ringside_test(joust_title SOURCES test_title.c USES joust_arcade LABELS threads)

ringside_benchmark(theatre USES joust_arcade joust_contests)

add_subdirectory(study)
