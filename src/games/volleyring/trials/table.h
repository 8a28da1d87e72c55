/* What each of Volleyring's trials asks for, and the judging of a touch. */
#ifndef GAMES_VOLLEYRING_TRIALS_TABLE_H
#define GAMES_VOLLEYRING_TRIALS_TABLE_H

#include "core/game/trial.h"
#include "games/volleyring/training/drill.h"

enum { VOLLEY_TRIAL_COUNT = 13, VOLLEY_TRIAL_MOST_SHOTS = 5 };

enum volley_trial_kind {
    VOLLEY_TRIAL_DRILL, /* Each feed is a try, which its judge decides. */
    VOLLEY_TRIAL_RALLY, /* The coach keeps the ring up, and each that goes over to him counts. */
    VOLLEY_TRIAL_MATCH, /* He plays to win from a head start, and each point counts. */
};

struct volley_trial {
    struct game_trial trial;
    enum volley_trial_kind kind;

    /* For a drill: */
    training_judge *judge;
    enum training_lesson lesson; /* Whose advice a miss gets. */
    enum training_feed feed;
    enum volley_shot shots[VOLLEY_TRIAL_MOST_SHOTS]; /* That the tries ask for in turn, */
    int shot_count;                                  /* if there is a spot to hit. */
};

extern const struct volley_trial volley_trial_table[VOLLEY_TRIAL_COUNT];

struct volley_trial_state {
    struct training_state drill; /* Its hits are the count, and its other tries the misses. */
    int32_t trial;               /* Its place in the table. */
    int32_t leaps;               /* The jumps and dives of this try, since its feed. */
};

/* The spot that this try is to hit, as the least and the greatest ring_x: equal if it has none. */
struct volley_spot {
    enum volley_shot shot; /* That reaches it. */
    int from;
    int to;
};

struct volley_spot volley_trial_spot(const struct volley_trial_state *state);

#endif
