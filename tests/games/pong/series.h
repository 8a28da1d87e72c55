/* Many matches between the same players, and what came of them. */
#ifndef TESTS_GAMES_PONG_SERIES_H
#define TESTS_GAMES_PONG_SERIES_H

#include "games/pong/model.h"
#include "games/pong/rules/style.h"

/* A model, or else the computer. With four, its partner is the computer at that level. */
struct series_side {
    const struct pong_model *model;
    enum sim_player level;
    int style;
};

struct series {
    struct series_side sides[SIM_TEAMS]; /* The first has the bottom. */
    int matches;
    uint64_t first_seed;
    bool solo; /* If not, they are matches to 7. */
    bool four;
    const char *variants; /* See variants.h. NULL for none. */
};

struct series_tally {
    int wins[SIM_TEAMS];
    int scores[SIM_TEAMS];
    int hits[SIM_MAX_SEATS];
    int misses[SIM_MAX_SEATS];
    uint32_t ticks;
    uint32_t longest; /* In ticks. */
};

struct series_tally series_play(struct series series);

/* Matches against the rival, with its own variant. */
struct series series_against_rival(struct series_side side, enum pong_rival rival, int matches);

#endif
