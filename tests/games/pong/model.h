/* Models of people, to measure the computer against. One sees the court late, and misjudges where
 * each ball will land. It either has a habit, and never looks at its opponent, or reads them. */
#ifndef TESTS_GAMES_PONG_MODEL_H
#define TESTS_GAMES_PONG_MODEL_H

#include "games/pong/rules/shots.h"

enum { PONG_MODEL_SLOWEST_REACTION = 30, PONG_MODEL_LONGEST_CYCLE = 4 };

struct pong_model_errors {
    int reaction; /* In ticks. */
    int columns;  /* The most by which it misjudges a landing. Every error is as likely. */
    int growth;   /* Tenths of a column more, for every 10 rows a second that the ball gains. */
};

/* How a shot is picked, with a value from -4 to 4. */
enum pong_model_shot {
    PONG_MODEL_PART,   /* That part of the paddle, */
    PONG_MODEL_TURN,   /* counted along the ball's way, */
    PONG_MODEL_INWARD, /* or towards the middle. */
    PONG_MODEL_TARGET, /* The nearest to that ninth of the far line. */
    PONG_MODEL_CORNER, /* The nearest to either corner. */
    PONG_MODEL_SOURCE, /* The furthest from where the ball came from, or if negative the nearest. */
    PONG_MODEL_LAST,   /* Likewise from where it sent the last. */
    PONG_MODEL_ANY,    /* By lot. */
    PONG_MODEL_BLIND_END, /* Those from here on look at the opponent. */
    PONG_MODEL_AWAY =
        PONG_MODEL_BLIND_END, /* The furthest from the other paddle, as it is up to the end, */
    PONG_MODEL_AWAY_HALFWAY,  /* or until it sees the ball cross the middle. */
};

enum pong_model_number {
    PONG_MODEL_HOME,   /* It waits at this column, */
    PONG_MODEL_FOLLOW, /* moved by this percentage of how far from the middle its shot lands, */
    PONG_MODEL_STAY,   /* by this one of how far from the middle it hit the ball, */
    PONG_MODEL_READY,  /* and by this one of how far from it the possible returns are centred. */
    PONG_MODEL_MARGIN, /* Places that it keeps spare at each end of its paddle. */
    PONG_MODEL_CALM,   /* Hits of a rally for which it only uses the middle. */
    PONG_MODEL_CYCLE,  /* How many of its shots it plays, in turn. */
    PONG_MODEL_MIX,    /* How often, in percent, it plays any of them instead. */
    PONG_MODEL_SHOTS,  /* An enum pong_model_shot and its value, for each. */
    PONG_MODEL_NUMBERS = PONG_MODEL_SHOTS + 2 * PONG_MODEL_LONGEST_CYCLE,
};

struct pong_model {
    struct pong_model_errors errors;
    int numbers[PONG_MODEL_NUMBERS];
};

/* All zero but for the first three, at the start of a match. */
struct pong_model_player {
    const struct pong_model *model;
    enum pong_seat seat;
    struct rng rng;
    int tick;
    struct pong_state sights[PONG_MODEL_SLOWEST_REACTION + 1];
    struct pong_ball course; /* The ball that it last made a plan for. */
    struct pong_shots shots;
    int due;
    int error;
    int played;
    int step; /* Of its cycle. */
    int shot; /* Of the shots, or -1 for the middle of the paddle. */
    int source;
    int last;
};

/* A reaction of 0.25 s, and an error of up to a column that grows to two, and then three. */
extern const struct pong_model_errors pong_model_usual_errors;

/* Slow and unsure, and only tries to return the ball. */
extern const struct pong_model pong_model_newcomer;

/* Halfway from the newcomer to the usual errors, and goes back to the middle. */
extern const struct pong_model pong_model_learner;

/* It returns every ball with the middle of its paddle, and goes back to the middle. */
struct pong_model pong_model_returner(struct pong_model_errors errors);

/* It aims at a corner, from which there is only one return, and waits for that. */
struct pong_model pong_model_pinner(struct pong_model_errors errors);

/* It hits away from the other paddle, but for one shot in eight that is drawn by lot. */
struct pong_model pong_model_reader(struct pong_model_errors errors);

/* Call it once before each step of a match, for the bottom or the top. */
uint8_t pong_model_play(struct pong_model_player *player, const struct pong_state *state);

#endif
