/* A hill that has been played: every pair's result, and the ranking. A tournament makes it, and
 * from then on it does not change, so threads may share it. It is an owner of its warriors. */
#ifndef GAMES_JOUST_HILL_HILL_H
#define GAMES_JOUST_HILL_HILL_H

#include "games/joust/engine/ranking.h"
#include "games/joust/engine/warrior.h"

struct hill {
    struct joust_plan plan;
    struct warrior **warriors;
    size_t count;
    enum ranking_method method;
    struct standing *standings;   /* One for each warrior, best first. */
    struct joust_result *results; /* See hill_result. */
};

/* A hill of those warriors, with no results or standings yet. */
struct hill *hill_new(struct warrior *const *warriors, size_t count, const struct joust_plan *plan,
                      enum ranking_method method);

/* A copy with the results but no standings. Unless it is NULL, the challenger is added last. */
struct hill *hill_copy(const struct hill *hill, struct warrior *challenger);

/* Accepts NULL. */
void hill_free(struct hill *hill);

/* The result of two different warriors, either way round: the rules favour neither end. */
struct joust_result hill_result(const struct hill *hill, size_t left, size_t right);

const struct standing *hill_standing(const struct hill *hill, size_t warrior);

/* Starts to rank it by any method. */
struct ranker *hill_ranker(const struct hill *hill, enum ranking_method method);

/* How many matches that many warriors play. Those of a warrior against all before it are stored
 * from hill_pair_count(its index) on, so adding a warrior moves no result. */
static inline size_t hill_pair_count(size_t warriors)
{
    return warriors * (warriors - 1) / 2;
}

#endif
