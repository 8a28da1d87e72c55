/* The start of a match's charges, played once for all of them. */
#ifndef GAMES_JOUST_ENGINE_OPENING_H
#define GAMES_JOUST_ENGINE_OPENING_H

#include "games/joust/engine/duel.h"

/* `opening` comes from duel_start, and is played on as far as is the same on a tape of that length,
 * which may be to the end. `duel` becomes the charge at that cycle. Charges must be asked for from
 * the shortest to the longest. */
void opening_fork(struct duel *opening, struct joust_charge charge, struct duel *duel);

#endif
