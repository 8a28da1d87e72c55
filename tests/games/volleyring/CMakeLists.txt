ringside_library(volleyring_tally SOURCES tally.c USES volleyring_rules test_support)

ringside_test(volleyring_rules SOURCES test_rules.c USES volleyring_rules)
ringside_test(volleyring_properties SOURCES test_properties.c USES volleyring_rules)
ringside_test(volleyring_sample SOURCES test_sample.c USES volleyring_rules)
ringside_test(volleyring_bot SOURCES test_bot.c USES volleyring_tally)
ringside_test(volleyring_play SOURCES test_play.c USES game_volleyring test_driver)

ringside_benchmark(volleyring USES volleyring_tally)

add_subdirectory(view)
