/* How much each cycle of a charge adds to what has been seen of it: a cell reached or changed for
 * the first few times, and a flag lower than it has ever been or at 0. A typical charge adds up to
 * a few hundred. It looks only backward. A zeroed one has seen nothing. */
#ifndef GAMES_JOUST_ANALYSIS_NOVELTY_H
#define GAMES_JOUST_ANALYSIS_NOVELTY_H

#include "games/joust/engine/stepper.h"

struct novelty {
    uint32_t last_news; /* The last cycle in which a side reached a new cell or a flag a new low. */
    /* For each side: */
    uint32_t arrivals[2][JOUST_MAX_LENGTH];
    uint32_t writes[2][JOUST_MAX_LENGTH];
    int deepest_fall[2]; /* Of its flag. */
    uint32_t zeroes[2];  /* Cycles that began with its flag at 0. */
    bool at_zero[2];
};

/* Call it with the state after each cycle in turn. */
float novelty_observe(struct novelty *novelty, const struct stepper *state);

/* Whether that cycle comes long after the last news. */
static inline bool novelty_is_stale(const struct novelty *novelty, uint32_t cycle)
{
    enum { STALE_CYCLES = 1500 };
    return cycle > novelty->last_news + STALE_CYCLES;
}

/* A falling weight: over all `seen` from 0 it sums to 1, and over the first `half` to 0.5. */
static inline float novelty_fading(uint32_t seen, uint32_t half)
{
    const float age = (float)(seen + half);
    return (float)half / (age * (age + 1));
}

#endif
