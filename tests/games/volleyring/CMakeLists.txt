ringside_library(volleyring_support SOURCES breed.c court.c habit.c model.c population.c search.c tally.c
    USES volleyring_rules test_support)

ringside_test(volleyring_rules SOURCES test_rules.c USES volleyring_support)
ringside_test(volleyring_relaxed SOURCES test_relaxed.c USES volleyring_support)
ringside_test(volleyring_variants SOURCES test_variants.c USES volleyring_support)
ringside_test(volleyring_properties SOURCES test_properties.c USES volleyring_support)
ringside_test(volleyring_sample SOURCES test_sample.c USES volleyring_rules)
ringside_test(volleyring_bot SOURCES test_bot.c USES volleyring_support)
ringside_test(volleyring_balance SOURCES test_balance.c USES volleyring_support)
ringside_test(volleyring_figures SOURCES test_figures.c USES game_volleyring volleyring_support)
ringside_test(volleyring_training SOURCES test_training.c USES volleyring_training)
ringside_test(volleyring_play SOURCES test_play.c USES game_volleyring test_driver)

ringside_benchmark(volleyring USES volleyring_support)
ringside_benchmark(volleyring_variants USES volleyring_support)

add_subdirectory(view)
add_subdirectory(packs)
