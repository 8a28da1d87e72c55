/* The end of a match: a moment to see it, the last rally again if the game likes, and what next. */
#ifndef CORE_SHELL_MATCH_RESULTS_H
#define CORE_SHELL_MATCH_RESULTS_H

#include "core/shell/match/answer.h"
#include "core/shell/match/live_match.h"

/* What the results need to know beyond the match itself. */
struct results_news {
    int wins[SIM_TEAMS]; /* In this match and the rematches before it. */
    bool fixture;        /* What follows is not a rematch, but whatever the match was part of. */
    bool retry;          /* It is a fixture that was lost, and can be tried again. */
    bool offers_training;
    bool seen; /* They are being come back to, and open at their menu. */
};

/* Borrows the match, which has been concluded. */
struct scene *results_new(struct live_match *live, const struct results_news *news,
                          enum match_answer *answer);

#endif
