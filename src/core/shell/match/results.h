/* The end of a match: a moment to see it, the last rally again if the game likes, and what next. */
#ifndef CORE_SHELL_MATCH_RESULTS_H
#define CORE_SHELL_MATCH_RESULTS_H

#include "core/shell/match/answer.h"
#include "core/shell/match/live_match.h"

/* Borrows the match, which has been concluded. */
struct scene *results_new(struct live_match *live, enum match_answer *answer);

#endif
