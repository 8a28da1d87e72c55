/* What one side would have done, had its enemy stood still from some state on. That is how a lock
 * is told from mere waiting, and how the margin of a race is measured. Each function plays on in
 * the stepper that it is given, which must be a copy. */
#ifndef GAMES_JOUST_ANALYSIS_WHAT_IF_H
#define GAMES_JOUST_ANALYSIS_WHAT_IF_H

#include "games/joust/engine/stepper.h"

/* Whether it would have left its cell, ended its program or won, by that cycle. */
bool what_if_moves_on(struct stepper *copy, enum joust_side side, uint32_t cycle);

/* For a side whose flag has just fallen: how many more cycles it needed to bring down the other, or
 * 0 if it would not have done so within the cycle limit. */
uint32_t what_if_cycles_short(struct stepper *copy, enum joust_side side);

#endif
