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

/* A sudden flag falls in the first cycle that it is 0, not the second. */
enum spin_ground { SPIN_ON_CELL, SPIN_ON_FLAG, SPIN_ON_SUDDEN_FLAG, SPIN_GROUND_COUNT };

/* Whether a cycle that starts with the cell at 0 must end a stride: because a test sees that,
 * because it leaves a flag so and fells it, or because a sudden flag has fallen already. */
static inline bool spin_is_hazard(enum spin_ground ground, bool tests, bool leaves_as_is)
{
    return tests || (ground == SPIN_ON_FLAG && leaves_as_is) || ground == SPIN_ON_SUDDEN_FLAG;
}

struct spin_hazards {
    uint8_t count;
    uint8_t phases[SPIN_MAX_PERIOD];
};

/* Its instructions are numbered by phase, from 0. */
struct spin {
    uint64_t reciprocal; /* 2^32 / period, rounded up: multiplying is quicker than dividing. */
    uint32_t tests;      /* A bit for each phase that leaves the loop if the cell is 0. */
    uint8_t period;
    bool counted;       /* An OP_NEXT_PASS follows its instructions. */
    struct drift drift; /* Of a whole pass. */
    int8_t changes[SPIN_MAX_PERIOD];
    uint8_t sums[SPIN_MAX_PERIOD]; /* Of the changes before each phase. */
    struct spin_hazards hazards[SPIN_GROUND_COUNT];
};

struct spins {
    /* For each op: 0, or the index of its spin times SPIN_MAX_PERIOD plus its place in that. */
    uint16_t *marks;
    struct spin *table;
};

/* Release with spins_free. */
struct spins spins_find(const struct program *program);
void spins_free(struct spins *spins);

/* How many whole passes that many cycles make. */
static inline uint32_t spin_passes(const struct spin *spin, uint32_t cycles)
{
    return (uint32_t)(cycles * spin->reciprocal >> 32);
}

static inline struct drift drift_make(unsigned step)
{
    unsigned odd = step | (UINT8_MAX + 1);
    uint8_t twos = 0;
    for (; odd % 2 == 0; odd /= 2) {
        twos++;
    }
    /* Newton's iteration: an odd number is its own inverse to 3 bits, and a round doubles those. */
    unsigned inverse = odd * (2 - odd * odd);
    inverse *= 2 - odd * inverse;
    return (struct drift){(uint8_t)step, twos, (uint8_t)inverse};
}

/* The fewest steps that bring the value to 0, or SPIN_NEVER. Multiplying by the inverse turns the
 * step into a bare power of two, which reaches only its own multiples. */
static inline uint32_t drift_steps_to_zero(struct drift drift, unsigned value)
{
    const unsigned gap = (0U - value) * drift.inverse & UINT8_MAX;
    const unsigned steps = gap >> drift.twos;
    return steps << drift.twos == gap ? steps : SPIN_NEVER;
}

#endif
