/* What one warrior is up to at each cycle of a charge, in a spectator's terms.
 *
 * A deed is judged from a whole visit to a cell, with hindsight, so it holds steady where the
 * instructions flicker. A zeroed log is empty; release one with deeds_free. */
#ifndef GAMES_JOUST_UI_CONTEST_DEEDS_H
#define GAMES_JOUST_UI_CONTEST_DEEDS_H

#include "games/joust/engine/stepper.h"

/* No clearing loop needs this many cycles for one cell, unless it is being thwarted. */
enum { DEED_THWARTED_CYCLES = 1500 };

enum deed_kind {
    DEED_READY, /* The charge is yet to begin. It is in no log. */
    DEED_RIDE,
    DEED_RETREAT,
    DEED_SWEEP, /* Advancing, and clearing each cell in case it is the flag. */
    DEED_BUILD, /* Setting decoys. */
    DEED_DIG,   /* Long at work on an enemy decoy. */
    DEED_CHURN, /* Long at work on some other cell that is no flag. */
    DEED_LOCK,  /* Changing the cell that the enemy is clearing, so that it never ends. */
    DEED_LOCKED,
    DEED_WAIT,     /* Counting time. */
    DEED_WATCH,    /* Testing one cell, again and again. */
    DEED_DISGUISE, /* Changing its own flag, with no enemy on it. */
    DEED_DEFEND,
    DEED_ATTACK,
    DEED_FINISHED, /* Its program has ended. */
    DEED_KIND_COUNT,
};

struct deed {
    enum deed_kind kind;
    uint32_t start; /* It lasts from this cycle until the next deed. */
};

struct deed_visit {
    uint32_t start;
    uint32_t end;
    int cell;
    bool found_decoy;
    /* Cycles, or 0 for never: */
    uint32_t last_write;
    uint32_t last_test;
    uint32_t joined; /* When the enemy was first there too. */
};

struct deeds {
    struct deed *items;
    size_t count;
    size_t capacity;
    struct deed_visit visit; /* The one under way. */
    bool finished;
};

/* Call it with every state of a charge in turn, from cycle 0 to the last. */
void deeds_observe(struct deeds *deeds, const struct stepper *state, enum joust_side side);

struct deed deeds_at(const struct deeds *deeds, uint32_t cycle);

void deeds_free(struct deeds *deeds);

#endif
