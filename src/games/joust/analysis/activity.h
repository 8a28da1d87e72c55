/* What one warrior is up to at each cycle of a charge, in a spectator's terms.
 *
 * An activity is judged from a whole visit to a cell, with hindsight, so it holds steady where the
 * instructions flicker. A zeroed log is empty; release one with activity_log_free. */
#ifndef GAMES_JOUST_ANALYSIS_ACTIVITY_H
#define GAMES_JOUST_ANALYSIS_ACTIVITY_H

#include "games/joust/engine/stepper.h"

/* "Writes" are + and -, and "tests" are [ and ]. A visit is long from 24 cycles. */
enum activity_kind {
    /* With no write: */
    ACTIVITY_RIDE,     /* A short visit, and then a step forward. */
    ACTIVITY_RETREAT,  /* The same, backward. */
    ACTIVITY_WATCH,    /* Testing the cell again and again, to the end of a long visit. */
    ACTIVITY_WAIT,     /* Any other long visit. */
    ACTIVITY_FINISHED, /* Its program has ended. */
    /* With writes: */
    ACTIVITY_ATTACK,   /* On the enemy's flag. */
    ACTIVITY_DISGUISE, /* On its own. */
    ACTIVITY_SCOUT,    /* It tests an empty cell, and leaves at most a small mark. */
    ACTIVITY_BUILD,    /* It leaves a larger value, that the enemy has yet to pass. */
    ACTIVITY_DIG,      /* A long visit to a value that the enemy left. */
    ACTIVITY_SWEEP,    /* A short visit that brings the cell to 0. */
    ACTIVITY_LOOP,     /* Any other long visit with many tests. */
    ACTIVITY_CHURN,    /* Any other. */
    /* These are in no log, as they depend on the cycle or the enemy: see charge_log_activity. */
    ACTIVITY_READY,  /* The charge is yet to begin. */
    ACTIVITY_DEFEND, /* Writing to its own flag, with the enemy on it. */
    ACTIVITY_LOCKED, /* See lock.h. */
    ACTIVITY_LOCK,   /* Staying on the cell where it has the enemy locked. */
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
    int found; /* The cell's value as the visit began. */
    bool found_decoy;
    bool cleared; /* The cell has been 0 after one of its writes. */
    uint32_t tests;
    uint32_t tests_at_work; /* Up to the last write. */
    /* Cycles, or 0 for never: */
    uint32_t last_write;
    uint32_t last_test;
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

enum activity_kind activity_log_at(const struct activity_log *activities, uint32_t cycle);

void activity_log_free(struct activity_log *activities);

#endif
