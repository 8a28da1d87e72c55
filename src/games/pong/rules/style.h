/* How each of the computer's levels plays, and each rival. */
#ifndef GAMES_PONG_RULES_STYLE_H
#define GAMES_PONG_RULES_STYLE_H

#include "core/sim/sim.h"

/* A sim_bot's `style`. */
enum pong_rival {
    PONG_BLIP = 1,
    PONG_DITTO,
    PONG_MASON,
    PONG_WHITTLE,
    PONG_KERNEL,
    PONG_RIVAL_END,
};

/* Where it goes between returns. */
enum pong_stance {
    PONG_STAYS,
    PONG_CENTRES,
    PONG_GUESSES, /* Towards where it expects the next one. */
};

/* Which return it tries for. */
enum pong_aim {
    PONG_AIM_NOWHERE,
    PONG_AIM_ECHO,   /* With the part of the paddle that sent it the ball. */
    PONG_AIM_BRICKS, /* Through as many as it can. */
    PONG_AIM_AWAY,   /* From where the other paddle will be. */
};

enum { PONG_SLOWEST_REACTION = 30, PONG_FINE = 100 };

struct pong_style {
    int reaction; /* In ticks. */
    /* Its worst misjudgement of a landing, in PONG_FINE parts of a column, is the sum of: */
    int spread; /* this for each 100 of the ball's speed, */
    int strain; /* and this for each 100 beyond */
    int comfort;
    int lapses;      /* Balls in a thousand that it simply gets wrong. */
    int distraction; /* And this many more, with two balls or four players to watch. */
    int foresight;   /* How many bricks it can follow a ball's course through. */

    enum pong_stance stance;
    int composure; /* The doubt that one who guesses can bear. */
    int stumbles;  /* Beyond that, in what percentage of rallies it can be wrong-footed. */

    enum pong_aim aim;
    bool reckless; /* It keeps one place spare at the end of its paddle, however unsure it is. */
    int patience;  /* Hits of a rally for which it only plays down the middle. */
};

const struct pong_style *pong_style_of(const struct sim_bot *bot);

#endif
