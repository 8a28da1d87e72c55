/* Looks among the models for the cheapest way to win, by random starts and then small changes. */
#ifndef TESTS_GAMES_VOLLEYRING_SEARCH_H
#define TESTS_GAMES_VOLLEYRING_SEARCH_H

#include "games/volleyring/tally.h"

enum search_family {
    SEARCH_BLIND,   /* Never looks at the ring. */
    SEARCH_NO_SHOT, /* Follows the mark, and never picks a shot. */

};

/* The family's model that took most points from the opponent, of that many tried. It may be as
 * quick as 0.2 s, with no error at all. */
struct model search_best(enum search_family family, const struct contender *opponent, int tries);

#endif
