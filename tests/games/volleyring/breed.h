/* Breeds the habits that take most points from an opponent. A few matches say little, so each
 * generation plays new ones, and a habit is kept only for as long as it goes on doing well. */
#ifndef TESTS_GAMES_VOLLEYRING_BREED_H
#define TESTS_GAMES_VOLLEYRING_BREED_H

#include "games/volleyring/tally.h"

struct breed_plan {
    enum habit_family family;
    const struct habit *ancestors; /* Of the first generation. With none, it is drawn by lot. */
    int ancestor_count;
    int generations;
    int seed;
    const char *variants;
};

/* It plays none of the first million seeds, so that those can judge what it finds. */
struct habit breed_best(const struct contender *opponent, struct breed_plan plan);

int breed_number_count(enum habit_family family);

#endif
