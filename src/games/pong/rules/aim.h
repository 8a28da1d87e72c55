/* Which return the computer plays. */
#ifndef GAMES_PONG_RULES_AIM_H
#define GAMES_PONG_RULES_AIM_H

#include "games/pong/rules/mind.h"

/* Sets the biases, for a ball that has begun to come. */
void pong_aim_weigh(const struct pong_turn *turn, struct pong_reading *reading);

/* Where its paddle should start, for the best return that it dares and has time for. */
int pong_aim_choose(const struct pong_turn *turn, const struct pong_reading *reading);

#endif
