/* Skips the repetitions of a charge that has come back to a state it was in before. */
#ifndef GAMES_JOUST_ENGINE_RECURRENCE_H
#define GAMES_JOUST_ENGINE_RECURRENCE_H

#include "games/joust/engine/duel.h"

/* The checkpoint. Where the warriors were in their programs is in their `watch`. */
struct recurrence {
    uint32_t cycle;
    uint32_t interval; /* Until the next checkpoint. */
    int cells[2];
    int depths[2];
    uint8_t tape[JOUST_MAX_LENGTH];
    uint32_t counters[2][WARRIOR_MAX_NESTING];
};

void recurrence_start(struct recurrence *recurrence, struct duel *duel);

/* Whether recurrence_check has anything to do. */
static inline bool recurrence_due(const struct duel *duel, const struct rider *left,
                                  const struct rider *right, uint32_t cycle)
{
    return cycle >= duel->checkpoint_due || (left->at == left->watch && right->at == right->watch);
}

/* Call between cycles, in a charge that is not over. It may advance the charge up to its limit. */
void recurrence_check(struct recurrence *recurrence, struct duel *duel);

#endif
