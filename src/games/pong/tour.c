#include "games/pong/tour.h"

const struct game_stop pong_stops[PONG_STOP_COUNT] = {
    {"blip", 1, N_("The Beach Hut"), .points = 3},
    {"ditto", 4, N_("Twin Masts"), .points = 5},
    {"mason", 7, N_("The Brickworks"), .points = 3},
    {"whittle", 10, N_("The Sawmill"), .points = 3},
    {"forts", 13, N_("The Sea Fort"), .points = 5, .rivals = {"mason", "ditto"},
     .partner = "whittle",
     .hint = N_("A paddle on every wall. You guard the bottom, and your partner the left."),
     .greeting = N_("Four walls, as a building should have. Ditto holds the side."),
     .excuse = N_("Breached. I blame the apprentice.")},
    {"kernel", 16, N_("Radar Rock"), .points = 3},
};
