/* When one warrior is locked: it stays on a cell that its enemy keeps changing, and left alone it
 * would have moved on. A zeroed log is empty; release one with lock_log_free. */
#ifndef GAMES_JOUST_ANALYSIS_LOCK_H
#define GAMES_JOUST_ANALYSIS_LOCK_H

#include "games/joust/engine/stepper.h"

/* In cycles. */
enum {
    LOCK_LEAST_LENGTH = JOUST_FLAG_VALUE + 1, /* Longer than any decoy takes to set. */
    LOCK_LEAST_DELAY = 64,   /* Left alone, it would have gone this long before the last change. */
    LOCK_LONGEST_GAP = 1500, /* Between two changes. A slow clear takes nearly this to go round. */
};

/* From the enemy's first change of the cell to its last. */
struct lock {
    uint32_t start;
    uint32_t end;
    int cell;
};

struct lock_log {
    struct lock *items; /* In order. */
    size_t count;
    size_t capacity;
    uint32_t cycles;  /* In all of them. */
    bool still_there; /* The warrior has not left the cell of the last. */

    struct lock suspect;      /* Changes that may turn out to be a lock, unless `start` is 0. */
    struct stepper *snapshot; /* At their start. */
};

/* Call it with the state after each cycle in turn. `side` is the one that may be locked. */
void lock_log_observe(struct lock_log *locks, const struct stepper *state, enum joust_side side);

/* NULL if there is none at that cycle. */
const struct lock *lock_log_at(const struct lock_log *locks, uint32_t cycle);

void lock_log_free(struct lock_log *locks);

#endif
