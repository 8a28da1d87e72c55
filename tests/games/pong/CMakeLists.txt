ringside_library(pong_court SOURCES court.c model.c series.c USES game_pong test_support)

ringside_test(pong_rules USES pong_court)
ringside_test(pong_bonuses USES pong_court)
ringside_test(pong_variants USES pong_court)
ringside_test(pong_computer USES pong_court)
ringside_test(pong_matches USES pong_court)
ringside_test(pong_view USES pong_court)
ringside_test(pong_screens USES test_driver game_pong)
ringside_test(pong_four USES test_sofa)

ringside_library(pong_search SOURCES search.c USES pong_court)
ringside_benchmark(pong USES pong_search)
