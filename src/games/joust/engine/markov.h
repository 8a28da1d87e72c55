/* Where a walk ends up that starts at any warrior and keeps moving to those who beat it. */
#ifndef GAMES_JOUST_ENGINE_MARKOV_H
#define GAMES_JOUST_ENGINE_MARKOV_H

#include "games/joust/engine/ranking.h"

struct markov_chain;

/* It keeps nothing of the table. */
struct markov_chain *markov_new(const struct ranking_table *table);

/* Accepts NULL. */
void markov_free(struct markov_chain *chain);

/* Does a part of the work, no more than the square of the hill's size. After the last it fills in
 * each warrior's share of the limiting distribution, and returns true. */
bool markov_step(struct markov_chain *chain, double *shares);

#endif
