/* The three ways to rank a hill from the charges that each warrior won against each other. */
#ifndef GAMES_JOUST_ENGINE_RANKING_H
#define GAMES_JOUST_ENGINE_RANKING_H

#include "games/joust/engine/rules.h"

#include <stdatomic.h>

struct ranking_table {
    size_t count;        /* Of warriors. */
    int charges;         /* In a match. */
    const uint8_t *wins; /* wins[a * count + b] is the charges that a won against b. */
};

struct standing {
    size_t warrior; /* Its index in the table. */
    size_t rank;    /* From 1. Equal scores share a rank. */
    double score;   /* By the chosen method. */
    double points;
    int wins;
};

const char *ranking_method_name(enum ranking_method method);
bool ranking_method_find(const char *name, enum ranking_method *method, struct error *error);

/* One standing for each warrior, best first, ties in the table's order; the caller frees them.
 * The Markov ranking of 2,000 takes seconds, so it gives up, with scores that mean nothing, once
 * another thread sets `*stop`. `stop` may be NULL. */
struct standing *ranking_compute(const struct ranking_table *table, enum ranking_method method,
                                 const atomic_bool *stop);

#endif
