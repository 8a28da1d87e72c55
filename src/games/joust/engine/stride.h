/* Plays many cycles at once, while at least one warrior is in a spin. */
#ifndef GAMES_JOUST_ENGINE_STRIDE_H
#define GAMES_JOUST_ENGINE_STRIDE_H

#include "games/joust/engine/duel.h"

/* Whether the warriors are placed for a stride. On one cell they both have to be spinning. */
static inline bool stride_fits(const struct rider *left, const struct rider *right)
{
    const bool left_spins = left->marks[left->at] != 0;
    const bool right_spins = right->marks[right->at] != 0;
    return left->cell == right->cell ? left_spins && right_spins : left_spins || right_spins;
}

/* Needs stride_fits, and neither flag at 0. Returns false if the very next cycle has to be stepped.
 * Only its last cycle can take a pointer off the tape or leave a flag at 0 unattended. */
bool stride_take(struct duel *duel);

#endif
