/* Skips the repetitions of a charge that has come back to a state it was in before. */
#ifndef GAMES_JOUST_ENGINE_RECURRENCE_H
#define GAMES_JOUST_ENGINE_RECURRENCE_H

#include "games/joust/engine/charge_state.h"

/* One warrior at a checkpoint. */
struct recurrence_side {
    uint32_t cycle;
    uint32_t stays_until;
    int levels;                  /* How many repeats are around its op; -1 until that is known. */
    const struct repeat *repeat; /* The innermost of them, or NULL. */
    int32_t *counters;           /* The caller gives room for the warrior's levels. */
};

struct recurrence {
    uint32_t interval; /* From the next checkpoint to the one after. */
    int64_t credit;    /* How much more work may go into comparing with this checkpoint. */
    uint8_t tape[CHARGE_CELLS];
    struct recurrence_side sides[2];
};

void recurrence_start(struct recurrence *recurrence, struct charge_state *state);

/* Call between turns, when the charge has reached the pause or is watched. It may
 * move the charge on, but never as far as its end. */
void recurrence_check(struct recurrence *recurrence, struct charge_state *state);

#endif
