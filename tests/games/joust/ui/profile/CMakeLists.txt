ringside_test(joust_profile SOURCES test_profile.c USES joust_arcade LABELS threads)
