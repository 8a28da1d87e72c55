#include "games/joust/breed/fitness.h"

#include "core/base/memory.h"

#include <stdlib.h>

/* Part of a match that is counted as lost in any case, so that drawing everything is no triumph. */
static const double assumed_loss = 0.125;

/* Where only winning a match scores, its margin still counts this much, to show the way there. */
static const double margin_share = 0.25;

static const double least_worth = 0.1;

void fitness_add(struct fitness *fitness, struct warrior *warrior, double worth)
{
    size_t capacity = (size_t)fitness->count;
    fitness->opponents =
        memory_grow(fitness->opponents, &capacity, capacity + 1, sizeof(struct opponent));
    fitness->opponents[fitness->count++] = (struct opponent){warrior, worth};
}

static double strength(const struct hill *hill, const struct standing *standing)
{
    if (hill->method == RANKING_MARKOV || hill->method == RANKING_ITERATED) {
        return standing->score;
    }
    return hill->method == RANKING_TRADITIONAL ? standing->points + (double)hill->count : 1;
}

struct fitness fitness_make(const struct hill *hill)
{
    struct fitness fitness = {.plan = hill->plan, .method = hill->method};
    double mean = 0;
    for (size_t i = 0; i < hill->count; i++) {
        mean += strength(hill, &hill->standings[i]) / (double)hill->count;
    }
    for (size_t i = 0; i < hill->count; i++) {
        const double worth = mean > 0 ? strength(hill, hill_standing(hill, i)) / mean : 1;
        fitness_add(&fitness, warrior_retain(hill->warriors[i]),
                    worth > least_worth ? worth : least_worth);
    }
    return fitness;
}

void fitness_free(struct fitness *fitness)
{
    for (int i = 0; i < fitness->count; i++) {
        warrior_release(fitness->opponents[i].warrior);
    }
    free(fitness->opponents);
    *fitness = (struct fitness){0};
}

struct merit fitness_merit(const struct fitness *fitness, int opponent,
                           const struct joust_result *result)
{
    const double wins = (double)joust_result_wins(result, JOUST_RIGHT) / fitness->plan.count;
    const double losses = (double)joust_result_wins(result, JOUST_LEFT) / fitness->plan.count;
    const double worth = fitness->opponents[opponent].worth;
    switch (fitness->method) {
    case RANKING_WINS:
        return (struct merit){wins, 1};
    case RANKING_POINTS:
        return (struct merit){1 + wins - losses, 1};
    case RANKING_MARKOV: /* In the long run, what flows to a warrior equals what flows from it. */
        return (struct merit){worth * wins, losses + assumed_loss};
    default:
        return (struct merit){
            (wins > losses ? worth * (wins - losses) : 0) + margin_share * (1 + wins - losses), 1};
    }
}
