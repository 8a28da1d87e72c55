ringside_test(joust_club_screens SOURCES test_club_screens.c USES joust_arcade LABELS threads)
