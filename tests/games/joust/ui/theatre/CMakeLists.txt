ringside_test(joust_theatre SOURCES test_theatre.c USES joust_arcade LABELS threads)

ringside_benchmark(theatre USES joust_arcade joust_one_charge)
