ringside_library(test_study_visit SOURCES visit.c USES game_joust test_driver)

ringside_test(editor USES joust_study)
ringside_test(document USES joust_study LABELS threads)
ringside_test(background USES joust_study LABELS threads)
ringside_test(hill_screen USES test_study_visit LABELS threads)
ringside_test(lessons_screen USES test_study_visit LABELS threads)
ringside_test(workshop USES test_study_visit LABELS threads)

ringside_benchmark(workshop USES joust_study)
