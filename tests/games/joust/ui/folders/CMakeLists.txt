ringside_test(joust_folders SOURCES test_folders.c USES joust_arcade LABELS threads)
