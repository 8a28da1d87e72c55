/* The start of a match's charges, played once for all of them. */
#ifndef GAMES_JOUST_ENGINE_OPENING_H
#define GAMES_JOUST_ENGINE_OPENING_H

#include "games/joust/engine/scheduler.h"

/* Sets up cycle 0, on a tape of just the two flags. The counters and loops are left to the caller.
 */
void opening_start(struct charge_state *opening, const struct warrior *left,
                   const struct warrior *right, uint32_t cycle_limit);

/* Plays on as far as is the same on every tape of at least that length, which may be to the end.
 * Lengths must be asked for from the shortest to the longest. */
void opening_play(struct charge_state *opening, int length, struct scheduler *scheduler);

/* Sets a charge up where the opening stands. It keeps its own counters. */
void opening_fork(const struct charge_state *opening, bool kettle, struct charge_state *state);

#endif
