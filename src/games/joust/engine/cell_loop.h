/* The loops that a warrior spends nearly all its cycles in, such as `(+)*50`, `[-.]`, the first
 * half of `([-{...}])%999`, and the wait at its end. Such a loop stays on one cell, and repeats the
 * same few instructions until its count runs out or a test sees 0. So the cell's value at any later
 * cycle is a sum, and the first cycle at which it is 0 solves a congruence modulo 256. */
#ifndef GAMES_JOUST_ENGINE_CELL_LOOP_H
#define GAMES_JOUST_ENGINE_CELL_LOOP_H

#include "games/joust/engine/program.h"

enum {
    CELL_LOOP_MAX_PERIOD = 32,
    CELL_LOOP_NEVER = 1 << 20, /* More cycles than any charge has. */
};

/* A change to a cell that is made again and again: an odd number times a power of two. */
struct drift {
    uint8_t step;
    uint8_t twos;    /* 8 if the step is 0. */
    uint8_t inverse; /* Of the odd number, modulo 256. */
};

/* A classic flag falls in the first cycle that it is 0, and a modern one in the second. */
enum cell_kind { CELL_PLAIN, CELL_MODERN_FLAG, CELL_CLASSIC_FLAG, CELL_KIND_COUNT };

/* Whether a loop cannot simply go on through a cycle that starts with the cell at 0: because a test
 * sees that, because the cycle leaves a flag at 0, or because a classic flag has fallen already. */
static inline bool cell_loop_stops_on_zero(enum cell_kind kind, bool tests, bool leaves_as_is)
{
    return tests || (kind == CELL_MODERN_FLAG && leaves_as_is) || kind == CELL_CLASSIC_FLAG;
}

/* Its instructions are numbered by phase, from 0. The arrays cover two passes, so that a whole
 * pass can be read from any phase on. */
struct cell_loop {
    uint64_t reciprocal; /* 2^32 / period, rounded up: multiplying is quicker than dividing. */
    uint64_t stops[CELL_KIND_COUNT]; /* A bit for each phase that stops on 0. */
    uint8_t period;
    bool counted;                           /* An OP_NEXT_PASS follows its instructions. */
    struct drift drift;                     /* Of a whole pass. */
    uint8_t sums[2 * CELL_LOOP_MAX_PERIOD]; /* Of the changes before each phase. */
};

/* From `period` instructions, none of which moves. */
struct cell_loop cell_loop_make(const struct op *ops, uint32_t period, bool counted);

/* How many whole passes that many cycles make. */
static inline uint32_t cell_loop_passes(const struct cell_loop *loop, uint32_t cycles)
{
    return (uint32_t)(cycles * loop->reciprocal >> 32);
}

/* The index of the lowest bit that is set. There must be one. */
static inline uint32_t lowest_bit(uint64_t bits)
{
    return (uint32_t)__builtin_ctzll(bits);
}

static inline struct drift drift_make(unsigned step)
{
    const unsigned twos = lowest_bit(step | (UINT8_MAX + 1));
    const unsigned odd = (step | (UINT8_MAX + 1)) >> twos;
    /* Newton's iteration: an odd number is its own inverse to 3 bits, and a round doubles those. */
    unsigned inverse = odd * (2 - odd * odd);
    inverse *= 2 - odd * inverse;
    return (struct drift){(uint8_t)step, (uint8_t)twos, (uint8_t)inverse};
}

/* The fewest steps that bring the value to 0, or CELL_LOOP_NEVER. Multiplying by the inverse turns
 * the step into a bare power of two, which reaches only its own multiples. */
static inline uint32_t drift_steps_to_zero(struct drift drift, unsigned value)
{
    const unsigned gap = (0U - value) * drift.inverse & UINT8_MAX;
    const unsigned steps = gap >> drift.twos;
    return steps << drift.twos == gap ? steps : CELL_LOOP_NEVER;
}

#endif
