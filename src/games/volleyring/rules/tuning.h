/* The numbers by which the ring and the players move. Replays depend on them, and on those of the
 * shots, so a released table never changes: a retune adds a table and a rules version.
 *
 * Times are steps, distances pixels, and the ring's speeds fine units a step. */
#ifndef GAMES_VOLLEYRING_RULES_TUNING_H
#define GAMES_VOLLEYRING_RULES_TUNING_H

#include "games/volleyring/rules/state.h"

enum { VOLLEY_RELAXED_VERSION = 1, VOLLEY_RULES_VERSION = 2 };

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

    int serve_distance; /* From the net. The first two players start there too. */
    int serve_y;
    int serve_time;
    int pause_time;

    /* The relaxed rules have none of the rest. */
    int partner_distance; /* From the net, at the start. */
    int steer_speed;      /* In the air, other than in the direction of the leap. */
    int fall_period;      /* After a strike, the fall gains a pixel a step this often. */
    int press_time;       /* For which an early press is remembered. */
    int landing_time;
    int jump_fatigue; /* From a jump that meets nothing. Each step on the ground takes 1 off. */
    int most_fatigue;
    int block_distance; /* The furthest from the net that a jump is a block. */
    int block_landing_time;
    int dive_speed;
    int dive_height;
    int dive_time;
    int dive_crouch; /* How much lower a diver's middle is. */
    int recovery_time;
};

const struct volley_tuning *volley_tuning_of(const struct volley_state *state);

static inline bool volley_is_relaxed(const struct volley_state *state)
{
    return state->rules_version == VOLLEY_RELAXED_VERSION;
}

#endif
