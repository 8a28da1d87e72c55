#include "games/pong/tour.h"

const struct game_stop pong_stops[PONG_STOP_COUNT] = {
    {"blip", N_("The Beach Hut"), .berth = 1, .points = 3},
    {"ditto", N_("Twin Masts"), .berth = 4, .points = 4, .head_start = 1},
    {"mason", N_("The Brickworks"), .berth = 7, .points = 3, .head_start = 1},
    {"whittle", N_("The Sawmill"), .berth = 10, .points = 3, .head_start = 1},
    {"forts", N_("The Sea Fort"), .berth = 12, .points = 3, .rivals = {"mason", "ditto"},
     .partner = "whittle",
     .hint = N_("A paddle on every wall. You guard the bottom, and your partner the left."),
     .greeting = N_("Four walls, as a building should have. Ditto holds the side."),
     .excuse = N_("Breached. I blame the apprentice.")},
    {"kernel", N_("Radar Rock"), .berth = 17, .points = 5, .head_start = 3},
};
