ringside_test(joust_club_hill SOURCES test_club.c USES joust_hill)
target_link_options(test_joust_club_hill PRIVATE LINKER:--wrap=fsync)
ringside_test(joust_house SOURCES test_house.c USES joust_hill)
ringside_test(joust_printout SOURCES test_printout.c USES joust_hill)
ringside_test(joust_roster SOURCES test_roster.c USES joust_hill LABELS threads)
ringside_test(joust_tournament SOURCES test_tournament.c USES joust_hill joust_fixture LABELS threads)
ringside_test(joust_public SOURCES test_public.c USES joust_hill ARGS ${RINGSIDE_JOUST_DATA})

ringside_benchmark(referee USES joust_hill joust_fixture)
