#include "games/joust/engine/ranking.h"

#include "core/base/memory.h"
#include "games/joust/engine/markov.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ITERATIONS = 100 };

/* Iterated scores have settled when none changes by more than this. */
static const double settled = 1e-12;

struct ranker {
    struct ranking_table table;
    uint8_t *wins; /* The table's. */
    enum ranking_method method;
    struct standing *standings; /* In the table's order until it is finished. */
    double *values;             /* For each warrior: its Markov share, or its worth when beaten. */
    struct markov_chain *chain;
    int iterations;
    bool finished;
};

static const char *const method_names[RANKING_METHOD_COUNT] = {
    [RANKING_WINS] = "wins",         [RANKING_POINTS] = "points",
    [RANKING_MARKOV] = "markov",     [RANKING_TRADITIONAL] = "traditional",
    [RANKING_ITERATED] = "iterated",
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
    return ERROR_FAIL(
        error, "unknown score '%.100s': choose wins, points, markov, traditional or iterated",
        name);
}

static struct standing count_wins(const struct ranking_table *table, size_t warrior)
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
static double rounded(double score)
{
    return (double)(int64_t)(score * 1e6 + 0.5) / 1e6;
}

/* The sum, over those that the warrior beats, of its margin times their worth. */
static double worth_beaten(const struct ranker *ranker, size_t warrior)
{
    const size_t count = ranker->table.count;
    double sum = 0;
    for (size_t other = 0; other < count; other++) {
        const int lead =
            ranker->wins[warrior * count + other] - ranker->wins[other * count + warrior];
        sum += int_max(lead, 0) * ranker->values[other];
    }
    return sum / ranker->table.charges;
}

static void score_traditional(struct ranker *ranker)
{
    const size_t count = ranker->table.count;
    const double opponents = count > 1 ? (double)count - 1 : 1;
    for (size_t i = 0; i < count; i++) {
        ranker->values[i] = (ranker->standings[i].points + (double)count) / (2 * opponents);
    }
    for (size_t i = 0; i < count; i++) {
        ranker->standings[i].score = rounded(200 / opponents * worth_beaten(ranker, i));
    }
}

/* One iteration. If nobody of any worth is beaten, as on a hill with no circle of wins, every next
 * score would be 0 and could not be scaled, so the last ones stand. */
static bool score_iterated(struct ranker *ranker)
{
    const size_t count = ranker->table.count;
    struct standing *standings = ranker->standings;
    const double opponents = count > 1 ? (double)count - 1 : 1;
    for (size_t i = 0; i < count && ranker->iterations == 0; i++) {
        ranker->values[i] = (standings[i].points + opponents) / (2 * opponents);
    }
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        standings[i].score = worth_beaten(ranker, i);
        total += standings[i].score;
    }
    const size_t wanted_total = count / 2;
    bool moved = false;
    for (size_t i = 0; i < count; i++) {
        const double last = ranker->values[i];
        const double next = total > 0 ? standings[i].score * (double)wanted_total / total : last;
        moved = moved || next > last + settled || next < last - settled;
        ranker->values[i] = next;
        standings[i].score = rounded(100 * next);
    }
    return ++ranker->iterations == MAX_ITERATIONS || !moved;
}

static bool score_markov(struct ranker *ranker)
{
    if (!markov_step(ranker->chain, ranker->values)) {
        return false;
    }
    for (size_t i = 0; i < ranker->table.count; i++) {
        ranker->standings[i].score = rounded(ranker->values[i] * 1000);
    }
    return true;
}

/* Returns whether the scores are final. */
static bool score(struct ranker *ranker)
{
    switch (ranker->method) {
    case RANKING_MARKOV:
        return score_markov(ranker);
    case RANKING_ITERATED:
        return score_iterated(ranker);
    case RANKING_TRADITIONAL:
        score_traditional(ranker);
        return true;
    default:
        for (size_t i = 0; i < ranker->table.count; i++) {
            struct standing *standing = &ranker->standings[i];
            standing->score = ranker->method == RANKING_WINS ? standing->wins : standing->points;
        }
        return true;
    }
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

struct ranker *ranker_new(const struct ranking_table *table, enum ranking_method method)
{
    struct ranker *ranker = memory_new(1, sizeof *ranker);
    ranker->wins = memory_copy(table->wins, table->count * table->count);
    ranker->table = (struct ranking_table){table->count, table->charges, ranker->wins};
    ranker->method = method;
    ranker->standings = memory_new(table->count, sizeof(struct standing));
    ranker->values = memory_new(table->count, sizeof(double));
    ranker->chain = method == RANKING_MARKOV ? markov_new(table) : NULL;
    for (size_t i = 0; i < table->count; i++) {
        ranker->standings[i] = count_wins(table, i);
    }
    return ranker;
}

bool ranker_step(struct ranker *ranker)
{
    if (ranker->finished || !score(ranker)) {
        return ranker->finished;
    }
    struct standing *standings = ranker->standings;
    qsort(standings, ranker->table.count, sizeof *standings, best_first);
    for (size_t i = 0; i < ranker->table.count; i++) {
        const bool tied = i > 0 && standings[i].score == standings[i - 1].score;
        standings[i].rank = tied ? standings[i - 1].rank : i + 1;
    }
    ranker->finished = true;
    return true;
}

struct standing *ranker_end(struct ranker *ranker)
{
    if (ranker == NULL) {
        return NULL;
    }
    struct standing *standings = ranker->standings;
    if (!ranker->finished) {
        free(standings);
        standings = NULL;
    }
    markov_free(ranker->chain);
    free(ranker->values);
    free(ranker->wins);
    free(ranker);
    return standings;
}
