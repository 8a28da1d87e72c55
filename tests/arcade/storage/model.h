/* Changes that two copies of the arcade might make, and a plain model of what they must leave. */
#ifndef TESTS_ARCADE_STORAGE_MODEL_H
#define TESTS_ARCADE_STORAGE_MODEL_H

#include "core/base/rng.h"
#include "core/shell/contest/saved_contest.h"

enum { MODEL_COPIES = 2, MODEL_ENTRANTS = 3, MODEL_MOST_CHANGES = 40 };

enum change_kind {
    CHANGE_VOLUME,
    CHANGE_STAR,
    CHANGE_HILL,
    CHANGE_PLAYER,
    CHANGE_LOOK,  /* At the tournament's board. With none, the copy begins one; at its end, ends it.
                   */
    CHANGE_MATCH, /* The one that the copy last saw on the board, or else a friendly. */
    CHANGE_FILES, /* Moves the warrior away, and saves a new one in its place. */
    CHANGE_KINDS,
};

struct change {
    enum change_kind kind;
    int number; /* Its place in the run, from which its names and values come. */
    int copy;
    int winner;
};

/* The stages of all tournaments are numbered in one series. */
struct model_tournament {
    int stage;
    int draw; /* The number of the change that began it, or -1 if there is none. */
    int played;
    int scores[CONTEST_MOST_MATCHES];
};

struct model {
    int volumes[MODEL_COPIES];
    bool done[MODEL_MOST_CHANGES]; /* Whether each star, hill, player or warrior must be there. */
    int hills;
    int players;
    int warrior; /* The change that last saved it, or -1. */
    int matches;
    int best_score;
    int wins[SIM_TEAMS];
    struct model_tournament tournament;
};

/* One running arcade. */
struct copy {
    struct services services;
    bool has_board;
    struct contest board;
    int board_stage;
};

struct model model_first(void);
struct change change_random(struct rng *rng, int number);

/* Makes the change through the arcade's own functions. */
void change_make(const struct change *change, struct copy *copy);

/* `basis` is the model as it stood when the change was made, with the stage that the copy's board
 * showed. It differs from `model` only for a change that was held for a while. */
void model_apply(struct model *model, const struct change *change, const struct model *basis,
                 int board_stage);

/* Fails unless the store holds just what the model does. */
void model_check(const struct model *model, const struct change *changes, int count,
                 struct store *store);

#endif
