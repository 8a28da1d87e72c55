#include "games/joust/engine/ranking.h"

#include "core/base/memory.h"
#include "games/joust/engine/markov.h"

#include <stdlib.h>
#include <string.h>

static const char *const method_names[RANKING_METHOD_COUNT] = {
    [RANKING_WINS] = "wins",
    [RANKING_POINTS] = "points",
    [RANKING_MARKOV] = "markov",
};

const char *ranking_method_name(enum ranking_method method)
{
    return method_names[method];
}

bool ranking_method_find(const char *name, enum ranking_method *method, struct error *error)
{
    for (*method = 0; *method < RANKING_METHOD_COUNT; ++*method) {
        if (strcmp(name, method_names[*method]) == 0) {
            return true;
        }
    }
    return ERROR_FAIL(error, "unknown score '%.100s': choose wins, points or markov", name);
}

static struct standing tally(const struct ranking_table *table, size_t warrior)
{
    int wins = 0;
    int losses = 0;
    for (size_t other = 0; other < table->count; other++) {
        wins += table->wins[warrior * table->count + other];
        losses += table->wins[other * table->count + warrior];
    }
    return (struct standing){
        .warrior = warrior, .wins = wins, .points = (double)(wins - losses) / table->charges};
}

/* To the nearest millionth, so that twins tie whatever order their sums were rounded in. */
static double markov_score(double share)
{
    const double millionths = share * 1000 * 1e6 + 0.5;
    return (double)(int64_t)millionths / 1e6;
}

static int best_first(const void *first, const void *second)
{
    const struct standing *a = first;
    const struct standing *b = second;
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    return a->warrior < b->warrior ? -1 : 1;
}

struct standing *ranking_compute(const struct ranking_table *table, enum ranking_method method,
                                 const atomic_bool *stop)
{
    struct standing *standings = memory_new(table->count, sizeof *standings);
    double *shares = method == RANKING_MARKOV ? markov_shares(table, stop) : NULL;
    for (size_t i = 0; i < table->count; i++) {
        standings[i] = tally(table, i);
        if (shares != NULL) {
            standings[i].score = markov_score(shares[i]);
        } else {
            standings[i].score = method == RANKING_WINS ? standings[i].wins : standings[i].points;
        }
    }
    free(shares);

    qsort(standings, table->count, sizeof *standings, best_first);
    for (size_t i = 0; i < table->count; i++) {
        const bool tied = i > 0 && standings[i].score == standings[i - 1].score;
        standings[i].rank = tied ? standings[i - 1].rank : i + 1;
    }
    return standings;
}
