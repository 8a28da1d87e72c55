/* The start of a match's charges, played once for all of them. */
#ifndef GAMES_JOUST_ENGINE_OPENING_H
#define GAMES_JOUST_ENGINE_OPENING_H

#include "games/joust/engine/duel.h"

/* Plays a duel from duel_start on, as far as is the same on a tape of that length, which may be to
 * its end. Lengths must be asked for from the shortest to the longest. */
void opening_play(struct duel *opening, int length);

/* Sets a duel up as the charge stands at the opening's cycle. */
void opening_fork(const struct duel *opening, struct joust_charge charge, struct duel *duel);

#endif
