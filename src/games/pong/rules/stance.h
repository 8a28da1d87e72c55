/* Where the computer waits, and what it costs it to have waited in the wrong place. */
#ifndef GAMES_PONG_RULES_STANCE_H
#define GAMES_PONG_RULES_STANCE_H

#include "games/pong/rules/mind.h"

/* Chooses the wait and the guess, for a ball that is going to someone else. */
void pong_stance_take(const struct pong_turn *turn, struct pong_reading *reading);

/* By how many places the returns of these shots spread wider than it could cover. */
int pong_stance_exposure(const struct pong_turn *turn, const struct pong_shots *shots);

/* That ball is now coming. Returns whether it has been wrong-footed, and will not get there. */
bool pong_stance_test(const struct pong_turn *turn, const struct pong_reading *reading);

#endif
