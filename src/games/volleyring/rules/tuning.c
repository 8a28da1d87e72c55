#include "games/volleyring/rules/tuning.h"

#include <assert.h>

static const struct volley_tuning tunings[] = {{
    .gravity = 128,
    .gravity_period = 8,
    .drag = 64,
    .drag_period = 128,

    .run_speed = 2,
    .nearest = 18,
    .furthest = 112,
    .jump_height = 48,
    .jump_time = 40,
    .reach = 26,
    .contact_time = 20,

    .serve_distance = 72,
    .serve_y = 96,
    .serve_time = 300,
    .pause_time = 60,

    .arcs =
        {
            [VOLLEY_RETURN] = {.lift = 560, .depth = 62, .sway = 170},
            [VOLLEY_SET] = {.lift = 760, .depth = -17, .sway = 20},
            [VOLLEY_LOB] = {.lift = 832, .depth = 108, .sway = 120},
            [VOLLEY_SPIKE] = {.lift = -640, .depth = 78, .sway = 220},
        },
    .dig_y = 100,
    .dig_lift = 4,
    .spike_y = 92,
    .spike_distance = 52,
    .spike_easing = 64,
}};

const struct volley_tuning *volley_tuning_of(const struct volley_state *state)
{
    assert(state->rules_version >= 1 && state->rules_version <= VOLLEY_RULES_VERSION);
    return &tunings[0];
}
