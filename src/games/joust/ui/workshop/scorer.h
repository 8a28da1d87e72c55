/* Compiles the workshop's text and plays it against the house hill, in the background. */
#ifndef GAMES_JOUST_UI_WORKSHOP_SCORER_H
#define GAMES_JOUST_UI_WORKSHOP_SCORER_H

#include "games/joust/hill/hill.h"

struct score {
    /* Of the last text that compiled, which is this hill's last warrior. NULL until one has. */
    struct hill *hill;
    const struct hill *house; /* The same hill without it. */
    double change;            /* From the last score that differed. */
    bool broken;              /* The latest text does not compile, because of: */
    struct diagnostic error;
};

struct scorer;

struct scorer *scorer_new(const struct joust_rules *rules);

/* Accepts NULL. */
void scorer_free(struct scorer *scorer);

/* Copies the name and the text, and abandons any text still in hand. It never waits. */
void scorer_submit(struct scorer *scorer, const char *name, const struct buffer *text);

/* Once a tick. True if the score has been renewed. */
bool scorer_update(struct scorer *scorer);

/* Whether the score is yet to catch up with the latest text. */
bool scorer_busy(const struct scorer *scorer);

/* It stays as it is until the next update. */
const struct score *scorer_score(const struct scorer *scorer);

/* The warrior that a score is of, or NULL. */
struct warrior *scorer_warrior(const struct score *score);

/* The index of the house warrior in that place, from 0 for the strongest. */
size_t scorer_opponent(const struct score *score, int place);

#endif
