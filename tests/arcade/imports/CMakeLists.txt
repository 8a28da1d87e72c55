# What is dropped on the arcade, and where it is kept; and what another copy stores meanwhile.

ringside_library(test_drops SOURCES drops.c USES test_sofa)
target_compile_definitions(test_drops PRIVATE GAME_TESTS="${PROJECT_SOURCE_DIR}/tests/games")

ringside_test(dropped_files USES test_drops test_sofa)
ringside_test(dropped_packs USES test_drawing test_drops test_sofa LABELS threads)
ringside_test(second_copy USES test_sofa)
