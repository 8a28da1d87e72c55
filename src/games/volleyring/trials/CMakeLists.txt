ringside_library(volleyring_trials SOURCES table.c trials.c USES volleyring_training)
