/* Skips the repetitions of a charge that has come back to a state it was in before. */
#ifndef GAMES_JOUST_ENGINE_RECURRENCE_H
#define GAMES_JOUST_ENGINE_RECURRENCE_H

#include "games/joust/engine/duel.h"

/* One warrior at a checkpoint. Its op is in its rider's `watch`. */
struct recurrence_side {
    int cell;
    int32_t counters[WARRIOR_MAX_NESTING];
};

struct recurrence {
    uint32_t cycle;    /* Of the checkpoint. */
    uint32_t interval; /* From the next checkpoint to the one after. */
    uint8_t tape[JOUST_MAX_LENGTH];
    struct recurrence_side left;
    struct recurrence_side right;
};

void recurrence_start(struct recurrence *recurrence, struct duel *duel);

/* Call when a duel that is not over has reached its pause, or is watched. It may advance the duel
 * as far as its limit, and short of that leaves its pause ahead of it. */
void recurrence_check(struct recurrence *recurrence, struct duel *duel);

#endif
