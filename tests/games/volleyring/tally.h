/* Plays seeded matches and counts what happened in them, for the tests and for the benchmark. */
#ifndef TESTS_GAMES_VOLLEYRING_TALLY_H
#define TESTS_GAMES_VOLLEYRING_TALLY_H

#include "games/volleyring/habit.h"
#include "games/volleyring/model.h"
#include "games/volleyring/rules/style.h"

/* A model or a habit if it has one, and otherwise the computer in that style. In doubles it is both
 * partners.
 */
struct contender {
    const struct model *model;
    const struct habit *habit;
    struct volley_style style;
};

struct tally_side {
    int wins;
    int points;
    int shots[VOLLEY_SHOT_COUNT];
    int qualities[VOLLEY_FUMBLE + 1];
    int winners[VOLLEY_SHOT_COUNT]; /* Points by its last shot over the net. */
    int passes;                     /* Touches that followed a partner's. */
};

struct tally {
    struct tally_side sides[2]; /* In the order of the arguments, whichever team each had. */
    int matches;
    int faults[VOLLEY_THIRD_CONTACT + 1];
    int points;
    int server_points;
    int crossings;
    int ticks;
    int longest; /* Match, in ticks. */
};

struct tally_plan {
    int matches;
    int first_seed;
    bool doubles;
    int points;           /* To win, if not 15. */
    const char *variants; /* See variants.h. NULL is none. */
};

struct contender tally_level(enum sim_player level);
struct contender tally_rival(enum volley_rival rival);
struct contender tally_model(const struct model *model);
struct contender tally_habit(const struct habit *habit);

/* Unequal players change sides each match. Equal ones do not, so that their split is that of left
 * against right. A match is given up after an hour. */
struct tally tally_matches(const struct contender *first, const struct contender *second,
                           struct tally_plan plan);

static inline double tally_percent(int part, int whole)
{
    return whole > 0 ? 100.0 * part / whole : 0;
}

#endif
