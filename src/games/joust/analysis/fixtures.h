/* The matches of an evening on a hill, in their order: a knockout, or one challenger's climb. Who
 * meets whom is known only as far as they have been played. Warriors are indices into the hill. */
#ifndef GAMES_JOUST_ANALYSIS_FIXTURES_H
#define GAMES_JOUST_ANALYSIS_FIXTURES_H

#include "games/joust/hill/hill.h"

enum { FIXTURES_MOST_ENTRANTS = 64, FIXTURES_MOST_RUNGS = 8, FIXTURES_NOBODY = -1 };

enum fixtures_format { FIXTURES_KNOCKOUT, FIXTURES_CLIMB, FIXTURES_FORMAT_COUNT };

struct fixtures {
    const struct hill *hill; /* Borrowed. */
    enum fixtures_format format;
    int count; /* Of the matches. */
    int played;
    /* Match i is between places 2 (count - i) and the next. In a knockout its winner takes place
     * count - i, so place 1 is the champion's. In a climb the challenger has every odd place. */
    int places[2 * FIXTURES_MOST_ENTRANTS];
};

/* Of the hill's best, from two to FIXTURES_MOST_ENTRANTS of them. The draw is by lot, since seeding
 * would tell who the favourites are. */
struct fixtures fixtures_knockout(const struct hill *hill, int entrants, uint64_t seed);

/* Against up to FIXTURES_MOST_RUNGS of the others, evenly spread from the last to the first. */
struct fixtures fixtures_climb(const struct hill *hill, int challenger);

/* The odd place is the left side's, so all comes in order from the highest place down. */
static inline int fixtures_place(const struct fixtures *fixtures, int match, enum joust_side side)
{
    return 2 * (fixtures->count - match) + (side == JOUST_LEFT);
}

static inline enum joust_side fixtures_side(int place)
{
    return place % 2 != 0 ? JOUST_LEFT : JOUST_RIGHT;
}

/* In a climb, how many of the others stand above that match's opponent. */
int fixtures_rung(const struct fixtures *fixtures, int match);

/* These are for the next match and those before it. */
int fixtures_warrior(const struct fixtures *fixtures, int match, enum joust_side side);
struct joust_result fixtures_result(const struct fixtures *fixtures, int match);

/* A drawn match of a knockout goes to the one that is listed higher on the hill. */
enum joust_side fixtures_winner(const struct fixtures *fixtures, int match);

/* In a knockout, how many rounds come after that match's. */
int fixtures_rounds_to_come(const struct fixtures *fixtures, int match);

/* The next match has been played. */
void fixtures_advance(struct fixtures *fixtures);

#endif
