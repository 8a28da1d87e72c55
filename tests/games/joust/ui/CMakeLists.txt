ringside_library(joust_contests SOURCES contests.c USES joust_fixture joust_contest)
ringside_library(joust_arcade SOURCES arcade.c USES game_joust joust_fixture test_driver)

foreach(name caption contest listing sounds)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_contests LABELS threads)
endforeach()
foreach(name background document hill_screen lessons_screen theatre title workshop)
    ringside_test(joust_${name} SOURCES test_${name}.c USES joust_arcade LABELS threads)
endforeach()
ringside_test(joust_editor SOURCES test_editor.c USES joust_editor)

ringside_benchmark(theatre USES joust_arcade joust_contests)
ringside_benchmark(workshop USES joust_workshop)
