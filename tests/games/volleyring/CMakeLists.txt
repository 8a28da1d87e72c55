ringside_library(volleyring_tally SOURCES tally.c USES volleyring_rules test_support)

ringside_benchmark(volleyring USES volleyring_tally)
