ringside_test(joust_genome SOURCES test_genome.c USES joust_breed joust_fixture)
ringside_test(joust_breeder SOURCES test_breeder.c USES joust_breed joust_fixture LABELS threads)
