ringside_test(joust_theatre SOURCES test_theatre.c USES joust_arcade LABELS threads)
ringside_test(joust_sounds SOURCES test_sounds.c USES joust_one_charge joust_theatre LABELS threads)

ringside_benchmark(theatre USES joust_arcade joust_one_charge)
