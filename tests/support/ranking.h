/* A hill's ranking in one call, where the product works it out in slices. */
#ifndef TESTS_SUPPORT_RANKING_H
#define TESTS_SUPPORT_RANKING_H

#include "games/joust/engine/ranking.h"

/* The caller frees the standings. */
static inline struct standing *ranking_compute(const struct ranking_table *table,
                                               enum ranking_method method)
{
    struct ranker *ranker = ranker_new(table, method);
    while (!ranker_step(ranker)) {
    }
    return ranker_end(ranker);
}

#endif
