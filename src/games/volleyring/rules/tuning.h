/* The numbers that give the game its feel. Replays depend on them, so a released table never
 * changes: a retune adds a table and a rules version.
 *
 * Times are steps, distances pixels, and the ring's speeds fine units a step. */
#ifndef GAMES_VOLLEYRING_RULES_TUNING_H
#define GAMES_VOLLEYRING_RULES_TUNING_H

#include "games/volleyring/rules/state.h"

enum { VOLLEY_RULES_VERSION = 2 };

struct volley_arc {
    int lift;  /* Upward speed. For a spike, that of the steepest. */
    int depth; /* Where it lands, beyond the net, when it is struck from straight below. */
    int sway;  /* Pixels further, in hundredths, for each that the ring is ahead of the player. */
};

struct volley_tuning {
    int gravity;
    int gravity_period;
    int drag;
    int drag_period;

    int run_speed;
    int nearest;  /* A player's least distance from the net. */
    int furthest; /* And the greatest. */
    int jump_height;
    int jump_time;
    int reach;        /* From the player's middle to the ring's. */
    int contact_time; /* The least that a contact lasts, so that a graze cannot count twice. */

    int serve_distance; /* From the net. The players start there too. */
    int serve_y;
    int serve_time;
    int pause_time;

    struct volley_arc arcs[VOLLEY_SHOT_COUNT];
    int dig_y;          /* A ring struck lower than this goes up faster, and one higher slower, */
    int dig_lift;       /* by this much for each pixel. */
    int spike_y;        /* The lowest ring that can be spiked. */
    int spike_distance; /* And the furthest from the net. */
    int spike_easing;   /* The step by which a spike is flattened to clear the net. */
};

const struct volley_tuning *volley_tuning_of(const struct volley_state *state);

#endif
