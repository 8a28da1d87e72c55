/* The game as a simulation: serves, contacts, faults and the score. */
#ifndef GAMES_VOLLEYRING_RULES_RULES_H
#define GAMES_VOLLEYRING_RULES_RULES_H

#include "games/volleyring/rules/tuning.h"

enum {
    VOLLEY_OPTION_SPEED,
    VOLLEY_OPTION_WAY,
    VOLLEY_OPTION_SCORING,
    VOLLEY_OPTION_RINGS = VOLLEY_OPTION_SCORING + SCORING_OPTION_COUNT,
    VOLLEY_OPTION_GRAVITY,
    VOLLEY_OPTION_NET,
    VOLLEY_OPTION_WIND,
    VOLLEY_OPTION_FLOOR,
    VOLLEY_OPTION_TOUCHES,
    VOLLEY_OPTION_SPECIALS,
};

/* A speed changes only the steps a second, never a step. Replays store the values. */
enum volley_speed { VOLLEY_MSX1, VOLLEY_NORMAL, VOLLEY_TURBO_R, VOLLEY_SPEED_COUNT };

/* Its state is a struct volley_state. */
extern const struct sim volley_sim;

/* Begins a point, with the ring hung up for that seat to serve. */
void volley_hang_ring(struct volley_state *state, int seat);

#endif
