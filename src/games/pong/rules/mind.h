/* What the computer player has in mind, which its parts share. */
#ifndef GAMES_PONG_RULES_MIND_H
#define GAMES_PONG_RULES_MIND_H

#include "games/pong/rules/habits.h"
#include "games/pong/rules/style.h"

#include <stdlib.h>

/* Below this it plays on guesses: for 18 hits of a rally in a match, and 36 in a solo game. */
enum { PONG_GUESSING_SPEED = 244 };

/* What it has made of one ball's present course. */
struct pong_reading {
    struct pong_ball ball;   /* As last seen. */
    struct pong_shots shots; /* Of whoever it is going to. None, outside a rally. */
    int due;                 /* The tick at which it gets there. */
    enum pong_seat hitter;   /* Who sent it, */
    int part;                /* and with which part. */

    /* If it is coming: */
    int error;                     /* Places by which the landing is misjudged. */
    int margin;                    /* Places to keep spare at each end of the paddle, for that. */
    int biases[PONG_PADDLE_WIDTH]; /* What it thinks of each shot, wherever the other paddle is. */

    /* If it is not: */
    bool sure;         /* It has foreseen the return. */
    int wait;          /* Where to be meanwhile. */
    int between;       /* The middle of the places to which it may be returned, */
    int guess;         /* and the side of that on which it is expected: -1, 1, or 0 for neither. */
    int expected_part; /* The part that would send it furthest to that side, */
    int feared_part;   /* and furthest to the other. */
};

/* The `memory` of its sim_bot. */
struct pong_mind {
    int tick;
    struct pong_state sights[PONG_SLOWEST_REACTION + 1]; /* A ring of the latest. */
    struct pong_reading readings[PONG_MAX_BALLS];
    struct pong_habits habits[SIM_MAX_SEATS];
    int doubt;         /* It grows against someone who keeps aiming where it is not. */
    int wrong_guesses; /* In this rally, while in doubt. */
};

/* All that one tick's decision rests on. */
struct pong_turn {
    struct pong_mind *mind;
    const struct pong_style *style;
    struct rng *rng;
    enum pong_seat seat;
    const struct pong_state *seen;    /* The court as it was a reaction ago. */
    const struct pong_paddle *paddle; /* Its own, as it is now. */
    const struct pong_wall *wall;
};

static inline bool pong_is_guessable(const struct pong_ball *ball)
{
    return abs(ball->vy) < PONG_GUESSING_SPEED;
}

/* NULL if there is only the one. */
static inline const struct pong_reading *pong_other_ball(const struct pong_turn *turn,
                                                         const struct pong_reading *reading)
{
    const struct pong_reading *readings = turn->mind->readings;
    return turn->seen->ball_count > 1 ? &readings[reading == readings] : NULL;
}

#endif
