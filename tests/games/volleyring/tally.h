/* Plays seeded matches and counts what happened in them, for the tests and for the benchmark. */
#ifndef TESTS_GAMES_VOLLEYRING_TALLY_H
#define TESTS_GAMES_VOLLEYRING_TALLY_H

#include "games/volleyring/rules/tuning.h"

struct tally_side {
    int wins;
    int points;
    int shots[VOLLEY_SHOT_COUNT];
    int serves_faced;
    int serves_returned; /* Sent back over the net. */
    int twitches;        /* Reversals of direction within a tenth of a second of the last. */
};

struct tally {
    struct tally_side sides[2]; /* In the order of the arguments, whichever seat each had. */
    int faults[VOLLEY_THIRD_CONTACT + 1];
    int points;
    int crossings;
    int dropped_serves;
    int ticks;
};

/* Plays seeds from 0 up, changing seats each match, and gives a match up after an hour.
 * SIM_PERSON stands for a model of a clumsy newcomer. */
struct tally tally_matches(enum sim_player first, enum sim_player second, int matches);

#endif
