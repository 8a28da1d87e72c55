/* The ways to rank a hill from the charges that each warrior won against each other. */
#ifndef GAMES_JOUST_ENGINE_RANKING_H
#define GAMES_JOUST_ENGINE_RANKING_H

#include "games/joust/engine/rules.h"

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

/* Ranks in slices, since ranking 2,000 warriors can take seconds. A ranker copies the table. */
struct ranker;

struct ranker *ranker_new(const struct ranking_table *table, enum ranking_method method);

/* Returns whether the ranking is finished. */
bool ranker_step(struct ranker *ranker);

/* Frees the ranker, which may be NULL. If it had finished, returns one standing for each warrior,
 * best first, ties in the table's order; the caller frees them. */
struct standing *ranker_end(struct ranker *ranker);

#endif
