ringside_test(joust_broadcast SOURCES test_broadcast.c USES joust_arcade)
ringside_test(joust_evening SOURCES test_evening.c USES joust_arcade)

ringside_benchmark(evening USES joust_arcade)
