#include "games/volleyring/breed.h"

#include <stdlib.h>

enum {
    POPULATION = 48,
    KEPT = 12,
    MATCHES = 4, /* For each habit, in each generation, */
    FINAL = 40,  /* and for those that are left at the end. */
    DOUBT = 20,  /* Lost points that each is charged with, so that luck in a few counts for less. */
    CHANGES = 3, /* Numbers in which a child differs from its parents, on average. */
    LEAP_PERCENT = 25, /* Of those, that may go anywhere in their range. */
    FIRST_SEED = 1000000,
    SEEDS = 10000, /* For one search. */
};

struct range {
    int least;
    int most;
};

/* clang-format off */
#define PLACE {18, 112}
#define WAY {-1, 1}
#define OFFSET {-28, 28}
#define HEIGHT {50, 140}
#define LEAD {0, 26}
#define PERCENT {0, 100}
#define EACH_ATTACK(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__

static const struct range ranges[HABIT_NUMBERS] = {
    [HABIT_HOME] = PLACE, PLACE, {-1, 2},
    [HABIT_FIRST_WAY] = {-1, 2}, OFFSET, HEIGHT, LEAD,
    [HABIT_SECOND_WAY] = {-1, 2}, OFFSET, HEIGHT, LEAD,
    [HABIT_SWING] = {0, 16}, {0, 60}, {0, 30}, {0, 14}, {0, 40},
    [HABIT_ATTACK_RANGE] = {20, 120}, {0, 120}, PERCENT, {0, 12}, {60, 110}, LEAD,
    [HABIT_CYCLE] = {0, HABIT_SHOTS}, {0, 20},
    [HABIT_WAYS] = EACH_ATTACK(WAY), EACH_ATTACK(OFFSET), EACH_ATTACK({0, 10}),
    [HABIT_LURK] = PLACE, {0, 60}, PLACE, PLACE, PERCENT, PERCENT, {18, 90}, {-14, 22}, WAY, {0, 1},
    [HABIT_BLOCK_PACE] = {0, 12}, {0, 12}, PERCENT,
    [HABIT_NEAR] = {18, 70}, {50, 112},
};
/* clang-format on */

struct entrant {
    struct habit habit;
    int won; /* Points. */
    int played;
};

int breed_number_count(enum habit_family family)
{
    static const int counts[] = {[HABIT_NARROW] = HABIT_NARROW_NUMBERS,
                                 [HABIT_WIDE] = HABIT_WIDE_NUMBERS,
                                 [HABIT_READER] = HABIT_NUMBERS};
    return counts[family];
}

static struct habit drawn(enum habit_family family, struct rng *rng)
{
    struct habit habit = {.family = family};
    for (int i = 0; i < breed_number_count(family); i++) {
        habit.numbers[i] = rng_range(rng, ranges[i].least, ranges[i].most);
    }
    return habit;
}

static struct habit child_of(enum habit_family family, const struct habit *mother,
                             const struct habit *father, struct rng *rng)
{
    const int count = breed_number_count(family);
    struct habit child = drawn(family, rng);
    for (int i = 0; i < count; i++) {
        const int inherited = (rng_chance(rng, 50) ? mother : father)->numbers[i];
        const int step = (ranges[i].most - ranges[i].least) / 8 + 1;
        if (rng_range(rng, 1, count) > CHANGES) {
            child.numbers[i] = inherited;
        } else if (!rng_chance(rng, LEAP_PERCENT)) {
            child.numbers[i] =
                int_clamp(inherited + rng_range(rng, -step, step), ranges[i].least, ranges[i].most);
        }
    }
    return child;
}

static int best_first(const void *first, const void *second)
{
    const struct entrant *a = first;
    const struct entrant *b = second;
    return int_sign(b->won * (a->played + DOUBT) - a->won * (b->played + DOUBT));
}

static void race(struct entrant *entrants, int count, const struct contender *opponent,
                 struct tally_plan plan)
{
    for (int i = 0; i < count; i++) {
        const struct contender contender = tally_habit(&entrants[i].habit);
        const struct tally tally = tally_matches(&contender, opponent, plan);
        entrants[i].won += tally.sides[0].points;
        entrants[i].played += tally.points;
    }
    qsort(entrants, (size_t)count, sizeof *entrants, best_first);
}

struct habit breed_best(const struct contender *opponent, struct breed_plan plan)
{
    struct rng rng = rng_make((uint64_t)plan.seed, plan.family);
    struct tally_plan matches = {.matches = MATCHES,
                                 .first_seed = FIRST_SEED + plan.seed * SEEDS,
                                 .variants = plan.variants};
    struct entrant entrants[POPULATION] = {0};
    for (int i = 0; i < POPULATION; i++) {
        if (plan.ancestor_count == 0) {
            entrants[i].habit = drawn(plan.family, &rng);
        } else {
            const struct habit *mother = &plan.ancestors[i % plan.ancestor_count];
            const struct habit *father =
                &plan.ancestors[rng_range(&rng, 0, plan.ancestor_count - 1)];
            entrants[i].habit = child_of(plan.family, mother, father, &rng);
        }
    }
    for (int generation = 0; generation < plan.generations; generation++) {
        race(entrants, POPULATION, opponent, matches);
        matches.first_seed += MATCHES;
        for (int i = KEPT; i < POPULATION; i++) {
            const struct habit *mother = &entrants[rng_range(&rng, 0, KEPT / 2 - 1)].habit;
            const struct habit *father = &entrants[rng_range(&rng, 0, KEPT - 1)].habit;
            entrants[i] = (struct entrant){.habit = child_of(plan.family, mother, father, &rng)};
        }
    }
    matches.matches = FINAL;
    race(entrants, KEPT, opponent, matches);
    return entrants[0].habit;
}
