ringside_test(joust_title SOURCES test_title.c USES joust_arcade LABELS threads)
