#include "games/joust/breed/fitness.h"

#include "core/base/memory.h"
#include "games/joust/breed/mutate.h"
#include "games/joust/breed/patterns.h"
#include "games/joust/hill/house.h"

#include <stdlib.h>

/* Varied opponents: altered copies of each house warrior, and warriors made from patterns. */
enum { COPIES = 3, ATTACKERS = 16, DEFENDERS = 8 };

/* Part of a match that is counted as lost in any case, so that drawing everything is no triumph. */
static const double assumed_loss = 0.125;

/* Where only winning a match scores, its margin still counts this much, to show the way there. */
static const double margin_share = 0.25;

static const double least_worth = 0.1;

static void add(struct fitness *fitness, struct warrior *warrior, double worth)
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
        add(&fitness, warrior_retain(hill->warriors[i]), worth > least_worth ? worth : least_worth);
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

/* Empties the genome. */
static void add_genome(struct fitness *fitness, struct genome *genome)
{
    struct buffer text = {0};
    struct diagnostic error;
    genome_print(genome, (struct span){0, genome->size}, &text);
    struct warrior *warrior =
        warrior_from_text("", text.data, text.size, fitness->plan.rules, &error);
    if (warrior != NULL) {
        add(fitness, warrior, 1);
    }
    buffer_free(&text);
    genome_free(genome);
}

/* Every larger count changes a little, but not a distance, on which a warrior's life depends. */
static void jitter(struct genome *genome, struct rng *rng)
{
    for (struct gene *gene = genome->genes; gene < genome->genes + genome->size; gene++) {
        const bool writes = gene->symbol == '+' || gene->symbol == '-';
        if (writes && gene->count > 4 && gene->count < 100) {
            gene->count += rng_range(rng, -gene->count / 3, gene->count / 3);
        }
    }
}

void fitness_add_varied(struct fitness *fitness, struct rng *rng)
{
    struct roster house = house_hill(fitness->plan.rules);
    struct genome genome = {0};
    for (size_t i = 0; i < house.count * COPIES; i++) {
        genome_append_warrior(&genome, house.warriors[i / COPIES]);
        genome_tidy(&genome);
        jitter(&genome, rng);
        add_genome(fitness, &genome);
    }
    roster_free(&house);
    for (int i = 0; i < ATTACKERS + DEFENDERS; i++) {
        pattern_append(&genome, i < ATTACKERS ? PATTERN_ATTACKER : PATTERN_DEFENDER, 0,
                       fitness->plan.rules, rng);
        add_genome(fitness, &genome);
    }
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
