ringside_library(pong_court SOURCES court.c USES pong_rules test_support)

ringside_test(pong_rules USES pong_court)
ringside_test(pong_bonuses USES pong_court)
ringside_test(pong_matches USES pong_court)
ringside_test(pong_view USES pong_court game_pong)
ringside_test(pong_screens USES test_driver game_pong)

ringside_benchmark(pong_levels USES pong_court)
