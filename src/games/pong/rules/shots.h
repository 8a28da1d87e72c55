/* The returns that a paddle has for a ball, as anyone who knows the game can work them out. */
#ifndef GAMES_PONG_RULES_SHOTS_H
#define GAMES_PONG_RULES_SHOTS_H

#include "games/pong/rules/rules.h"

struct pong_shot {
    int start; /* Where the paddle has to be. */
    int part;
    struct pong_meeting landing;
};

struct pong_shots {
    struct pong_meeting from;
    struct pong_shot items[PONG_PADDLE_WIDTH]; /* One for each place of the paddle that fits. */
    int count;
};

/* For when the ball next reaches a line. */
struct pong_shots pong_shots_of(const struct pong_state *state, struct pong_ball ball);

#endif
