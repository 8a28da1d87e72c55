/* Models of people. They think differently from the computer: they work out no flight, but walk to
 * the landing mark, late, and jump when the ring looks low enough. */
#ifndef TESTS_GAMES_VOLLEYRING_MODEL_H
#define TESTS_GAMES_VOLLEYRING_MODEL_H

#include "games/volleyring/rules/state.h"

enum model_kind {
    MODEL_FOLLOWS, /* The mark. The others never look at the ring. */
    MODEL_IDLES,
    MODEL_HOLDS_JUMP,
    MODEL_MASHES,
    MODEL_PACES, /* To and fro, mashing. */
};

/* What it holds as it strikes. */
enum model_swing {
    MODEL_NOTHING,
    MODEL_STILL_WALKING, /* Whatever takes it to the mark, so that it picks shots by accident. */
    MODEL_TOWARD,
    MODEL_AWAY,
    MODEL_ANY, /* Toward or away, by the toss of a coin. */
    MODEL_SWING_COUNT,
};

/* Times are steps, and distances pixels. */
struct model {
    enum model_kind kind;
    int home;   /* How far from the net it waits, or 0 to stay where it is. */
    int period; /* Of its mashing. */
    int stride; /* How long it paces in one direction. */

    int reaction;
    int place_error; /* The most, either way. Any error up to that is as likely as another. */
    int timing_error;
    int offset;       /* It stands this much nearer the net than the mark, */
    int offset_steps; /* and where the ring is this long before it lands. */
    int jump_y;       /* It jumps when the falling ring will be this low, */
    int jump_lead;    /* this long from now. */
    int patience; /* If not 0, it waits for the last moment while it is further than this from its
                     place. */

    enum model_swing first; /* For its side's first touch, and for the second. */
    enum model_swing second;
    bool dives;
    int block_percent; /* Of the other side's sets. */
};

/* A model in a match. Give it its model, its seat and its random numbers, and leave the rest zero.
 */
struct model_player {
    const struct model *model;
    int seat;
    struct rng rng;

    int clock;
    int32_t strikes;
    int32_t phase;
    int noticed_at;
    int target_x;
    int place_error;
    int timing_error;
    int forward;
    bool blocks;
};

/* 0.4 s late, up to 24 pixels off the mark and 0.15 s out in its jump, with no choice of shot. */
extern const struct model model_newcomer;

/* One that has learned to set, spike, dive and block, with the limits of a practised person. */
extern const struct model model_expert;

uint8_t model_input(struct model_player *player, const struct volley_state *state);

#endif
