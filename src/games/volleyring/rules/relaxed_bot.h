/* The computer under the relaxed rules. It takes a moment to read each shot, decides where to
 * stand, when to jump and what to play, and sticks to that, misjudgements and all. */
#ifndef GAMES_VOLLEYRING_RULES_RELAXED_BOT_H
#define GAMES_VOLLEYRING_RULES_RELAXED_BOT_H

#include "games/volleyring/rules/state.h"

/* A computer player's memory. All zero is a player who has yet to look at the court. */
struct volley_relaxed_plan {
    int32_t strikes; /* These two tell that something new has happened. */
    int32_t phase;
    bool read;   /* It has reacted to that. */
    int clock;   /* Steps since it happened. */
    bool placed; /* It has somewhere to stand. */
    int stand_x;
    bool striking;
    int jump_at; /* By the clock. */
    int meet_at;
    int heading; /* To hold as it meets the ring. */
};

uint8_t volley_relaxed_bot(const struct volley_state *state, struct sim_bot *bot);

#endif
