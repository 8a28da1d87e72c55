/* The computer player. It judges where the ball will land as a person does: after a moment, roughly
 * at first, and less well the faster the ball goes. That is why every level can be beaten. */
#ifndef GAMES_PONG_RULES_BOT_H
#define GAMES_PONG_RULES_BOT_H

#include "games/pong/rules/rules.h"

/* What a bot has decided about the ball that is coming. It is the `memory` of its sim_bot. */
struct pong_plan {
    bool made;
    int wait;  /* Ticks until it reacts. */
    int aim;   /* The offset from the paddle's middle at which it means to meet the ball. */
    int error; /* Columns by which it misjudges the landing. */
};

/* The buttons to hold for the next step. */
uint8_t pong_bot(const struct pong_state *state, struct sim_bot *bot);

#endif
