/* Where a walk ends up that starts at any warrior and keeps moving to those who beat it. */
#ifndef GAMES_JOUST_ENGINE_MARKOV_H
#define GAMES_JOUST_ENGINE_MARKOV_H

#include "games/joust/engine/ranking.h"

/* Each warrior's share of the limiting distribution; the caller frees them. For `stop`, see
 * ranking_compute. */
double *markov_shares(const struct ranking_table *table, const atomic_bool *stop);

#endif
