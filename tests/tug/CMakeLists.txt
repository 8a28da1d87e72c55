ringside_library(game_tug SOURCES tug.c USES core_game)
target_include_directories(game_tug PUBLIC "${PROJECT_SOURCE_DIR}/tests")

ringside_test(tug USES game_tug test_driver)
