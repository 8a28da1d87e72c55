/* Cups and tournaments that are decided without being played. */
#ifndef TESTS_CORE_SHELL_CONTESTS_H
#define TESTS_CORE_SHELL_CONTESTS_H

#include "core/shell/contest/schedule.h"

/* Just drawn, in the order of their numbers, with controls for all. */
struct contest contests_make(enum contest_format format, int people);

/* A result for the next match, of 5 to that. In the cup's bout, even numbers back the first side.
 */
struct contest_result contests_result(const struct contest *contest, int winner, int32_t losing);
void contests_decide(struct contest *contest, int winner, int32_t losing);

/* For the cup that is saved or, with a game, its tournament. The second side wins every third. */
struct contest contests_load(struct store *store, const struct game *game);
void contests_decide_saved(struct store *store, const struct game *game, int matches);

/* Returns their number, or -1 if they have no place. */
int contests_arrive(struct contest *contest);

/* Someone leaves, comes back or arrives, if there is anyone who can. */
void contests_stir(struct contest *contest, struct rng *rng);

#endif
