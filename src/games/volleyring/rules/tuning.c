#include "games/volleyring/rules/tuning.h"

#include <assert.h>

static const struct volley_arc first_arcs[] = {
    [VOLLEY_RETURN] = {.lift = 560, .depth = 62, .sway = 170},
    [VOLLEY_SET] = {.lift = 760, .depth = -17, .sway = 20},
    [VOLLEY_LOB] = {.lift = 832, .depth = 108, .sway = 120},
    [VOLLEY_SPIKE] = {.lift = -640, .depth = 78, .sway = 220},
};

static const struct volley_tuning first_relaxed = {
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

    .arcs = first_arcs,
};

enum { SAFE = 60 }; /* Slack enough to clear the net from almost anywhere. */

/* clang-format off */
static const struct volley_shots first_shots = {
    .paths = {
        /*                                    time slack depth sway scatter force */
        [VOLLEY_RETURN] = {[VOLLEY_PERFECT] = {54, SAFE,  64,  200,   4,   8},
                           [VOLLEY_GOOD]    = {60, SAFE,  62,  170,  14,   4},
                           [VOLLEY_POOR]    = {74, SAFE,  48,    0,  22,   0}},
        [VOLLEY_LOB]    = {[VOLLEY_PERFECT] = {66, SAFE, 112,   60,   4,  20},
                           [VOLLEY_GOOD]    = {72, SAFE, 104,   60,  14,  10},
                           [VOLLEY_POOR]    = {80, SAFE,  60,    0,  26,   0}},
        [VOLLEY_SPIKE]  = {[VOLLEY_PERFECT] = {26,    6,  76,  260,   8, 110},
                           [VOLLEY_GOOD]    = {30,    2,  76,  220,  20,  85},
                           [VOLLEY_POOR]    = {40,    0,  28,    0,  30,  20}},
        [VOLLEY_DROP]   = {[VOLLEY_PERFECT] = {46,   14,  28,   30,   4,   0},
                           [VOLLEY_GOOD]    = {50,   14,  32,   30,  10,   0},
                           [VOLLEY_POOR]    = {60,   10,  26,    0,  22,   0}},
        [VOLLEY_BLOCK]  = {[VOLLEY_PERFECT] = {24,   12,  50,    0,  24,  70},
                           [VOLLEY_GOOD]    = {32,   16,  56,    0,  40,  50},
                           [VOLLEY_POOR]    = {64, SAFE,  50,    0,  30,   0}},
        [VOLLEY_SET]    = {[VOLLEY_PERFECT] = {74,    0, -20,    0,   2,   0},
                           [VOLLEY_GOOD]    = {74,    0, -26,    0,  12,   0},
                           [VOLLEY_POOR]    = {72,    0, -62,    0,  26,   0}},
        [VOLLEY_DIG]    = {[VOLLEY_GOOD]    = {84,    0, -56,    0,  24,   0},
                           [VOLLEY_POOR]    = {76,    0, -72,    0,  36,   0}},
    },
    /* A serve always goes over, and is slow enough for anyone to reach. */
    .serves = {
        [VOLLEY_RETURN] = {.time = 70, .slack = SAFE, .depth = 68, .sway = 60, .scatter = 14},
        [VOLLEY_LOB] = {.time = 78, .slack = SAFE, .depth = 102, .scatter = 12},
        [VOLLEY_DROP] = {.time = 72, .slack = SAFE, .depth = 42, .scatter = 10},
    },
    .lone_dig = {.time = 80, .slack = SAFE, .depth = 88, .scatter = 22},
    .fumble = {.time = 30, .depth = -44, .scatter = 30},
};

#define FIRST_COURT \
    .gravity = 288, .gravity_period = 8, .drag = 64, .drag_period = 128, \
    .run_speed = 2, .nearest = 18, .furthest = 112, .reach = 25, .contact_time = 20, \
    .serve_distance = 72, .serve_y = 92, .serve_time = 300, .pause_time = 90, \
    .shots = &first_shots, .partner_distance = 36, .steer_speed = 1, .press_time = 8, \
    .landing_time = 5, .jump_fatigue = 70, .most_fatigue = 140, \
    .block_distance = 28, .block_landing_time = 22, .dive_crouch = 8, .recovery_time = 22

#define FIRST_GRAVITY \
    .jump_height = 48, .jump_time = 36, .fall_period = 3, \
    .dive_speed = 4, .dive_height = 8, .dive_time = 14, \
    .ring_percent = 100, .spike_percent = 100, .block_percent = 100, .pace_percent = 5

#define FIRST_LOW_GRAVITY \
    .jump_height = 60, .jump_time = 60, .fall_period = 7, \
    .dive_speed = 3, .dive_height = 12, .dive_time = 22, \
    .ring_percent = 72, .spike_percent = 85, .block_percent = 66, .pace_percent = 8

#define FIRST_ICE .skate_speed = 704, .grip = 48, .friction = 16

/* By whether gravity is low, and whether the floor is ice. */
static const struct volley_tuning first_standard[2][2] = {
    {{FIRST_COURT, FIRST_GRAVITY},     {FIRST_COURT, FIRST_GRAVITY, FIRST_ICE}},
    {{FIRST_COURT, FIRST_LOW_GRAVITY}, {FIRST_COURT, FIRST_LOW_GRAVITY, FIRST_ICE}},
};
/* clang-format on */

static const struct version {
    enum volley_way way;
    const struct volley_tuning *relaxed;
    const struct volley_tuning (*standard)[2];
} versions[] = {
    [1] = {VOLLEY_RELAXED, .relaxed = &first_relaxed},
    [2] = {VOLLEY_STANDARD, .standard = first_standard},
};

_Static_assert(COUNT_OF(versions) == VOLLEY_RULES_VERSION + 1, "every version needs a row");

static const struct version *version_of(int number)
{
    assert(number >= 1 && number <= VOLLEY_RULES_VERSION);
    return &versions[number];
}

uint16_t volley_newest_version(enum volley_way way)
{
    uint16_t number = VOLLEY_RULES_VERSION;
    while (number > 1 && versions[number].way != way) {
        number--;
    }
    return number;
}

enum volley_way volley_way_of(int rules_version)
{
    return version_of(rules_version)->way;
}

const struct volley_tuning *volley_tuning_of(const struct volley_state *state)
{
    const struct version *version = version_of(state->rules_version);
    return version->way == VOLLEY_RELAXED
               ? version->relaxed
               : &version->standard[state->variants.low_gravity][state->variants.ice];
}
