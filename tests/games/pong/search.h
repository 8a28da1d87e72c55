/* A search for the fixed habit that does best against one of the computer's players. */
#ifndef TESTS_GAMES_PONG_SEARCH_H
#define TESTS_GAMES_PONG_SEARCH_H

#include "games/pong/series.h"

/* It draws many habits by lot, climbs from the best of them, and tries the results on new matches.
 * All its seeds are at least a million times `seed`, which is not 0. */
struct pong_model pong_search_habit(struct series_side opponent, struct pong_model_errors errors,
                                    bool solo, uint64_t seed);

#endif
