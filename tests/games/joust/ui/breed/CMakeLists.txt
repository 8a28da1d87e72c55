ringside_test(joust_breed_screen SOURCES test_breed_screen.c USES joust_arcade LABELS threads)
