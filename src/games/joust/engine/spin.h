/* Spins: the loops that a warrior spends nearly all its cycles in, such as `(+)*50`, `[-.]`, the
 * first half of `([-{...}])%999`, and the wait at its end. A spin stays on one cell, and goes round
 * the same few instructions until its count runs out or a test sees 0. So the cell's value at any
 * later cycle is a sum, and the first cycle at which it is 0 solves a congruence modulo 256. */
#ifndef GAMES_JOUST_ENGINE_SPIN_H
#define GAMES_JOUST_ENGINE_SPIN_H

#include "games/joust/engine/program.h"

enum {
    SPIN_MAX_PERIOD = 32,
    SPIN_NEVER = 1 << 20, /* More cycles than any charge has. */
};

/* A change to a cell that is made again and again: an odd number times a power of two. */
struct drift {
    uint8_t step;
    uint8_t twos;    /* 8 if the step is 0. */
    uint8_t inverse; /* Of the odd number, modulo 256. */
};

struct spin {
    uint64_t reciprocal; /* 2^32 / period, rounded up: it divides faster than a division. */
    uint32_t tests;      /* Bit i says that instruction i leaves the loop if the cell is 0. */
    uint32_t rests;      /* Bit i says that instruction i leaves the cell as it is. */
    uint8_t period;
    bool counted;                      /* An OP_NEXT_PASS follows its instructions. */
    struct drift drift;                /* Of a whole pass. */
    uint8_t sums[SPIN_MAX_PERIOD + 1]; /* What the first i instructions add to the cell. */
};

struct spins {
    /* For each op: 0, or the index of its spin times SPIN_MAX_PERIOD plus its place in that. */
    uint16_t *marks;
    struct spin *table;
};

/* Release with spins_free. */
struct spins spins_find(const struct program *program);
void spins_free(struct spins *spins);

struct drift drift_make(uint8_t step);

/* The fewest steps that bring the value to 0, or SPIN_NEVER. Multiplying by the inverse turns the
 * step into a bare power of two, which reaches only its own multiples. */
static inline uint32_t drift_steps_to_zero(struct drift drift, unsigned value)
{
    const unsigned gap = (0U - value) * drift.inverse & UINT8_MAX;
    const unsigned steps = gap >> drift.twos;
    return steps << drift.twos == gap ? steps : SPIN_NEVER;
}

#endif
