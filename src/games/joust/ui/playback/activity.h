/* What one warrior is up to at each cycle of a charge, in a spectator's terms.
 *
 * An activity is judged from a whole visit to a cell, with hindsight, so it holds steady where the
 * instructions flicker. A zeroed log is empty; release one with activity_log_free. */
#ifndef GAMES_JOUST_UI_PLAYBACK_ACTIVITY_H
#define GAMES_JOUST_UI_PLAYBACK_ACTIVITY_H

#include "games/joust/engine/stepper.h"

/* No clearing loop needs this many cycles for one cell, unless it is being thwarted. */
enum { ACTIVITY_THWARTED_CYCLES = 1500 };

enum activity_kind {
    ACTIVITY_READY, /* The charge is yet to begin. It is in no log. */
    ACTIVITY_RIDE,
    ACTIVITY_RETREAT,
    ACTIVITY_SWEEP, /* Advancing, and clearing each cell in case it is the flag. */
    ACTIVITY_BUILD, /* Setting decoys. */
    ACTIVITY_DIG,   /* Long at work on an enemy decoy. */
    ACTIVITY_CHURN, /* Long at work on some other cell that is no flag. */
    ACTIVITY_LOCK,  /* Changing the cell that the enemy is clearing, so that it never ends. */
    ACTIVITY_LOCKED,
    ACTIVITY_WAIT,     /* Counting time. */
    ACTIVITY_WATCH,    /* Testing one cell, again and again. */
    ACTIVITY_DISGUISE, /* Changing its own flag, with no enemy on it. */
    ACTIVITY_DEFEND,
    ACTIVITY_ATTACK,
    ACTIVITY_FINISHED, /* Its program has ended. */
    ACTIVITY_KIND_COUNT,
};

struct activity {
    enum activity_kind kind;
    uint32_t start; /* It lasts from this cycle until the next activity. */
};

struct activity_visit {
    uint32_t start;
    uint32_t end;
    int cell;
    bool found_decoy;
    /* Cycles, or 0 for never: */
    uint32_t last_write;
    uint32_t last_test;
    uint32_t joined; /* When the enemy was first there too. */
};

struct activity_log {
    struct activity *items;
    size_t count;
    size_t capacity;
    struct activity_visit visit; /* The one under way. */
    bool finished;
};

/* Call it with every state of a charge in turn, from cycle 0 to the last. */
void activity_log_observe(struct activity_log *activities, const struct stepper *state,
                          enum joust_side side);

struct activity activity_log_at(const struct activity_log *activities, uint32_t cycle);

void activity_log_free(struct activity_log *activities);

#endif
