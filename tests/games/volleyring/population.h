/* The players that the game's balance is measured with, by the tests and by the benchmark. */
#ifndef TESTS_GAMES_VOLLEYRING_POPULATION_H
#define TESTS_GAMES_VOLLEYRING_POPULATION_H

#include "games/volleyring/tally.h"

struct named_model {
    const char *name;
    struct model model;
};

struct named_habit {
    const char *name;
    struct habit habit;
};

enum { POPULATION_BLIND = 6, POPULATION_FOLLOWERS = 4, POPULATION_HABITS = 6 };

/* They never look at the ring. The last is the best that a search has found. */
extern const struct named_model population_blind[POPULATION_BLIND];

/* They follow the mark and never pick a shot: the best that searches have found. */
extern const struct named_model population_followers[POPULATION_FOLLOWERS];

/* It holds away for every touch, so that it sets and drops: the cheapest choice of shot found. */
extern const struct model population_dropper;

/* A person of any skill, by a seed: 0.2 to 0.5 s late, with errors to match, and habits. */
struct model population_person(int seed);

/* The best of their kinds that have been found. The first is of the narrow family, and once beat
 * Hard. */
extern const struct named_habit population_habits[POPULATION_HABITS];

/* It sets, and then spikes, unless its opponent has come to the net: then it returns the ring
 * over the block. */
extern const struct habit population_reader;

/* What a player may take from a hint. */
enum advice {
    ADVICE_RETURN,
    ADVICE_LOB,
    ADVICE_DROP,
    ADVICE_LONG_AND_SHORT,
    ADVICE_SPIKE,
    ADVICE_BLOCK, /* And spike. */
    ADVICE_READ,
};

/* The reader with that much rust, doing as it is told and no more. */
struct habit population_pupil(enum advice advice, int rust);

struct hint {
    const char *variants; /* The rival's own. */
    int rust;             /* Of a pupil who is about its match. */
    enum advice heeding;
    enum advice heedless; /* What it would do otherwise. */
};

extern const struct hint population_hints[VOLLEY_RIVAL_END];

/* That computer, sending the ring over by one shot whenever the rules let it. */
struct contender population_one_shot(struct contender contender, enum volley_shot shot);

#endif
