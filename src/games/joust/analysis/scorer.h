/* Compiles the workshop's text and plays it against a hill, in the background. */
#ifndef GAMES_JOUST_ANALYSIS_SCORER_H
#define GAMES_JOUST_ANALYSIS_SCORER_H

#include "games/joust/analysis/hill_builder.h"

struct score {
    const struct hill_builder *opponents; /* NULL until they have played each other. */
    /* Their hill, with the last text that compiled as its challenger. NULL until one has. */
    struct hill *hill;
    struct hill *baseline; /* The same for the text to compare with, or NULL. */
    bool broken;           /* The latest text does not compile, because of: */
    struct diagnostic error;
};

struct scorer;

/* If the request yields no warriors, the house hill stands in. */
struct scorer *scorer_new(struct hill_request request);

/* Accepts NULL. */
void scorer_free(struct scorer *scorer);

/* These two copy their arguments, take the place of any earlier text, and never wait. */
void scorer_submit(struct scorer *scorer, const char *name, const struct buffer *text);
void scorer_submit_baseline(struct scorer *scorer, const struct buffer *text);

/* Once a tick. True if the score has been renewed. */
bool scorer_update(struct scorer *scorer);

/* Whether the score is yet to catch up with the latest texts. */
bool scorer_busy(const struct scorer *scorer);

/* It stays as it is until the next update or baseline. */
const struct score *scorer_score(const struct scorer *scorer);

/* The warrior that a score is of, or NULL. */
struct warrior *scorer_warrior(const struct score *score);

#endif
