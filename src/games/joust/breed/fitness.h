/* Whom candidates play, and what their results are worth.
 *
 * Fitness is a sum of gains over a sum of costs, with a term in each for every opponent. That is
 * close to the hill's own score, yet can be compared after any number of matches. */
#ifndef GAMES_JOUST_BREED_FITNESS_H
#define GAMES_JOUST_BREED_FITNESS_H

#include "games/joust/hill/hill.h"

struct opponent {
    struct warrior *warrior;
    double worth; /* Of beating it; about 1. */
};

/* It is an owner of its warriors. Those of the hill come first, in the hill's order. */
struct fitness {
    struct joust_plan plan;
    enum ranking_method method;
    struct opponent *opponents;
    int count;
};

struct merit {
    double gain;
    double cost;
};

struct fitness fitness_make(const struct hill *hill);
void fitness_free(struct fitness *fitness);

/* Takes over the warrior. */
void fitness_add(struct fitness *fitness, struct warrior *warrior, double worth);

/* Of a match in which the candidate was on the right. */
struct merit fitness_merit(const struct fitness *fitness, int opponent,
                           const struct joust_result *result);

#endif
