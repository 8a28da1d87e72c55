/* The players that the game's balance is measured with, by the tests and by the benchmark. */
#ifndef TESTS_GAMES_VOLLEYRING_POPULATION_H
#define TESTS_GAMES_VOLLEYRING_POPULATION_H

#include "games/volleyring/tally.h"

struct named_model {
    const char *name;
    struct model model;
};

enum { POPULATION_BLIND = 6, POPULATION_FOLLOWERS = 4, POPULATION_DRILLS = 6 };

/* They never look at the ring. The last is the best that a search has found. */
extern const struct named_model population_blind[POPULATION_BLIND];

/* They follow the mark and never pick a shot: the best that searches have found. */
extern const struct named_model population_followers[POPULATION_FOLLOWERS];

/* It holds away for every touch, so that it sets and drops: the cheapest choice of shot found. */
extern const struct model population_dropper;

/* A person of any skill, by a seed: 0.2 to 0.5 s late, with errors to match, and habits. */
struct model population_person(int seed);

/* What a computer can be held to. */
enum drill { DRILL_RETURN, DRILL_DROP, DRILL_SPIKE, DRILL_BLOCK, DRILL_LOB, DRILL_MIX };

extern const char *const population_drill_names[POPULATION_DRILLS];

/* The habit that each rival's hint calls for. */
extern const enum drill population_hinted[VOLLEY_RIVAL_END];

/* That computer, sending the ring over by one shot whenever the rules let it. */
struct contender population_one_shot(struct contender contender, enum volley_shot shot);

/* A middling computer with nothing but that habit. */
struct contender population_drill(enum drill habit);

#endif
