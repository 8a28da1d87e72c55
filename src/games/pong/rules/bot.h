/* The computer player. It sees the court as it was a moment ago, and judges where a ball will land
 * as a person does: roughly at first, and less well the faster the ball goes and the further it has
 * to run. That is why every level can be beaten. */
#ifndef GAMES_PONG_RULES_BOT_H
#define GAMES_PONG_RULES_BOT_H

#include "games/pong/rules/habits.h"
#include "games/pong/rules/style.h"

/* What it has made of one ball's present course. */
struct pong_reading {
    struct pong_ball ball;   /* As last seen. */
    struct pong_shots shots; /* Of whoever it is going to. None, outside a rally. */
    int due;                 /* The tick at which it gets there. */
    enum pong_seat hitter;   /* Who sent it, */
    int part;                /* and with which part. */
    int error;               /* Places by which the landing is misjudged. */
    int margin;              /* Places that it keeps spare at each end of its paddle, for that. */
    int wait;                /* Where to be meanwhile, if it is going to someone else. */
};

/* The `memory` of its sim_bot. */
struct pong_mind {
    int tick;
    struct pong_state sights[PONG_SLOWEST_REACTION + 1]; /* A ring of the latest. */
    struct pong_reading readings[PONG_MAX_BALLS];
    struct pong_habits habits[SIM_MAX_SEATS];
};

/* The buttons to hold for the next step. */
uint8_t pong_bot(const struct pong_state *state, struct sim_bot *bot);

#endif
