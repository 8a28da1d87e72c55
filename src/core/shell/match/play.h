/* The scene in which an action game is played. */
#ifndef CORE_SHELL_MATCH_PLAY_H
#define CORE_SHELL_MATCH_PLAY_H

#include "core/shell/match/answer.h"
#include "core/shell/match/live_match.h"

/* Borrows the match. It answers that the match has finished, or is to begin again, or is left. */
struct scene *play_new(struct live_match *live, enum match_answer *answer);

#endif
