/* The climbers of a search, and who carries on from one round to the next. */
#ifndef GAMES_JOUST_BREED_POPULATION_H
#define GAMES_JOUST_BREED_POPULATION_H

#include "games/joust/breed/climber.h"

enum { POPULATION_SIZE = 24 };

struct population {
    struct climber climbers[POPULATION_SIZE];
    struct rng rng;
    int round;
    int epoch_start; /* Rounds. */
    int epoch_length;
    bool from_patterns;
};

/* Every climber starts from the founder or, if that is none, from patterns. */
void population_start(struct population *population, const struct search *search,
                      const struct candidate *founder, uint64_t seed);
void population_free(struct population *population);

/* Between rounds: gives the places of weak climbers to strong or new ones, and shares out at most
 * that many evaluations. Returns how many. */
uint64_t population_next_round(struct population *population, const struct search *search,
                               uint64_t most);

const struct candidate *population_best(const struct population *population);

#endif
