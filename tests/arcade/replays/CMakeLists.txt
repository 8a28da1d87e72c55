# The list of replays.

ringside_library(test_sample SOURCES sample.c USES test_sofa)
ringside_test(replay_list USES test_sample)
ringside_test(replays_screen USES test_sample test_sofa LABELS threads)
ringside_benchmark(replays USES test_sample)
