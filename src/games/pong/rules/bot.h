/* The computer player. It sees the court as it was a moment ago, and judges where a ball will land
 * as a person does: roughly at first, and less well the faster the ball goes. That is why every
 * level can be beaten. */
#ifndef GAMES_PONG_RULES_BOT_H
#define GAMES_PONG_RULES_BOT_H

#include "games/pong/rules/mind.h"

/* The buttons to hold for the next step. */
uint8_t pong_bot(const struct pong_state *state, struct sim_bot *bot);

#endif
