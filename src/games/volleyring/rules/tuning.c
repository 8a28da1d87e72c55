#include "games/volleyring/rules/tuning.h"

#include <assert.h>

static const struct volley_tuning relaxed = {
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
};

static const struct volley_tuning standard = {
    .gravity = 288,
    .gravity_period = 8,
    .drag = 64,
    .drag_period = 128,

    .run_speed = 2,
    .nearest = 18,
    .furthest = 112,
    .jump_height = 48,
    .jump_time = 36,
    .reach = 25,
    .contact_time = 20,

    .serve_distance = 72,
    .serve_y = 92,
    .serve_time = 300,
    .pause_time = 90,

    .partner_distance = 36,
    .steer_speed = 1,
    .fall_period = 3,
    .press_time = 8,
    .landing_time = 5,
    .jump_fatigue = 70,
    .most_fatigue = 140,
    .block_distance = 28,
    .block_landing_time = 22,
    .dive_speed = 4,
    .dive_height = 8,
    .dive_time = 14,
    .dive_crouch = 8,
    .recovery_time = 22,
};

const struct volley_tuning *volley_tuning_of(const struct volley_state *state)
{
    assert(state->rules_version >= 1 && state->rules_version <= VOLLEY_RULES_VERSION);
    return volley_is_relaxed(state) ? &relaxed : &standard;
}
