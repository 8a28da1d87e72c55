/* The search goes in epochs, each twice as long as the last, since it cannot know when it will be
 * stopped. An epoch starts with many unrelated climbers, and in each round gives more of the
 * places of the worst to copies of the best. A few places stay with the winners of earlier epochs.
 */
#include "games/joust/breed/population.h"

enum {
    EVALUATIONS_A_ROUND = 12, /* For each climber. */
    FRESH_CANDIDATES = 36,    /* A new climber starts from the best of so many. */
    FIRST_EPOCH = 200,        /* Rounds. */
    VETERANS = 6,             /* The places kept for the winners of earlier epochs. */
    MOST_REPLACED = 12,       /* In a round, by the end of an epoch. */
    PARENTS_ONE_IN = 3,       /* Of those who stay, the best so many are copied. */
};

static void start_afresh(struct climber *climber)
{
    candidate_free(&climber->best);
    climber->fresh_left = FRESH_CANDIDATES;
}

void population_start(struct population *population, const struct search *search,
                      const struct candidate *founder, uint64_t seed)
{
    *population = (struct population){.rng = rng_make(seed, POPULATION_SIZE),
                                      .epoch_length = FIRST_EPOCH,
                                      .from_patterns = founder->results == NULL};
    for (uint32_t i = 0; i < POPULATION_SIZE; i++) {
        struct climber *climber = &population->climbers[i];
        climber->rng = rng_make(seed, i);
        candidate_copy(search, &climber->best, founder);
        climber->fresh_left = population->from_patterns ? FRESH_CANDIDATES : 0;
    }
}

void population_free(struct population *population)
{
    for (int i = 0; i < POPULATION_SIZE; i++) {
        climber_free(&population->climbers[i]);
    }
}

/* Best first, and equals in the order that they had. */
static void sort(struct climber *climbers, int count)
{
    for (int i = 1; i < count; i++) {
        const struct climber moved = climbers[i];
        int at = i;
        for (; at > 0 && candidate_is_better(&moved.best, &climbers[at - 1].best); at--) {
            climbers[at] = climbers[at - 1];
        }
        climbers[at] = moved;
    }
}

/* Gives the places of the worst to copies of the best. */
static void cull(const struct search *search, struct climber *climbers, int count, int replaced,
                 struct rng *rng)
{
    sort(climbers, count);
    const int parents = int_max(1, (count - replaced) / PARENTS_ONE_IN);
    for (int i = count - replaced; i < count; i++) {
        candidate_copy(search, &climbers[i].best, &climbers[rng_range(rng, 0, parents - 1)].best);
    }
}

static void select_climbers(struct population *population, const struct search *search)
{
    struct climber *climbers = population->climbers;
    const int age = population->round - population->epoch_start;
    if (age == population->epoch_length && population->from_patterns) {
        population->epoch_start = population->round;
        population->epoch_length *= 2;
        sort(climbers, POPULATION_SIZE);
        for (int i = VETERANS; i < POPULATION_SIZE; i++) {
            start_afresh(&climbers[i]);
        }
        return;
    }
    const int veterans = population->epoch_start > 0 ? VETERANS : 0;
    if (veterans > 0) {
        cull(search, climbers, veterans, 1, &population->rng);
    }
    if (age * EVALUATIONS_A_ROUND > FRESH_CANDIDATES) {
        const int replaced =
            int_min(1 + MOST_REPLACED * age / population->epoch_length, MOST_REPLACED);
        cull(search, climbers + veterans, POPULATION_SIZE - veterans, replaced, &population->rng);
    }
}

uint64_t population_next_round(struct population *population, const struct search *search,
                               uint64_t most)
{
    select_climbers(population, search);
    population->round++;
    uint64_t given = 0;
    for (int i = 0; i < POPULATION_SIZE; i++) {
        struct climber *climber = &population->climbers[i];
        const int mate = rng_range(&population->rng, 0, POPULATION_SIZE - 1);
        genome_copy(&climber->mate, &population->climbers[mate].best.genome);
        climber->evaluations_left =
            most - given < EVALUATIONS_A_ROUND ? (int)(most - given) : EVALUATIONS_A_ROUND;
        given += (uint64_t)climber->evaluations_left;
    }
    return given;
}

const struct candidate *population_best(const struct population *population)
{
    const struct candidate *best = &population->climbers[0].best;
    for (int i = 1; i < POPULATION_SIZE; i++) {
        best = candidate_is_better(&population->climbers[i].best, best)
                   ? &population->climbers[i].best
                   : best;
    }
    return best;
}
