/* The loops that a warrior spends nearly all its cycles in, such as `(+)*50`, `[-.]`, the first
 * half of `([-{...}])%999`, and the wait at its end. Such a loop stays on one cell, and repeats the
 * same few instructions until its count runs out or a test sees 0. So the cell's value at any later
 * cycle is a sum, and the first cycle at which it is 0 solves a congruence modulo 256.
 *
 * Two loops on one cell add up to one loop, whose period is a multiple of both. */
#ifndef GAMES_JOUST_ENGINE_CELL_LOOP_H
#define GAMES_JOUST_ENGINE_CELL_LOOP_H

#include "games/joust/engine/charge_state.h"
#include "games/joust/engine/hints.h"

enum {
    CELL_LOOP_MAX_PERIOD = 48, /* Which makes a struct warrior_loop 128 bytes. */
    CELL_LOOP_NEVER = 1 << 20, /* More cycles than any charge has. */
};

/* A change to a cell that is made again and again: an odd number times a power of two. */
struct drift {
    uint8_t step;
    uint8_t twos;    /* 8 if the step is 0. */
    uint8_t inverse; /* Of minus the odd number, modulo 256. */
};

struct period {
    uint32_t cycles;
    uint32_t reciprocal; /* 2^31 / cycles, rounded up: multiplying is quicker than dividing. */
};

/* What becomes of the cell. */
struct cell_loop {
    /* For each kind of cell, a bit for each cycle of the period that it cannot start at 0. */
    uint64_t stops[CELL_KIND_COUNT];
    struct period period;
    uint32_t span;      /* It is good for so many cycles: just one period, if that was cut short. */
    struct drift drift; /* Of a whole period. */
    uint8_t sums[CELL_LOOP_MAX_PERIOD]; /* Of the changes before each cycle. */
};

/* A warrior's loop, from one op of it on. */
struct warrior_loop {
    uint64_t number; /* That op's. */
    uint64_t rhythm; /* Its instructions, packed. */
    uint32_t first;  /* The loop's first op. */
    uint32_t phase;  /* How far on from that it starts. */
    /* Its count runs out after `reach` cycles, less a stride for each one in its counter. */
    int32_t reach;
    int32_t stride; /* 0 if it has no count. */
    int32_t step;
    uint32_t level;
    struct cell_loop alone;
};

struct joint_loop {
    uint64_t rhythms[2];
    struct cell_loop both;
};

/* The loops that have been asked for lately. Release with loop_memo_free. */
struct loop_memo {
    struct warrior_loop *warriors[2]; /* By side. */
    struct joint_loop *joints;
};

enum { LOOP_MEMO_BITS = 10 };

/* A bit of a rhythm, which -1 has and 1 lacks. */
enum { RHYTHM_SWAPPED = 2 };

struct loop_memo loop_memo_make(void);
void loop_memo_free(struct loop_memo *memo);

/* These two are for the two below. */
void warrior_loop_make(struct warrior_loop *loop, const struct machine *machine, uint32_t at);
void joint_loop_make(struct joint_loop *loop, uint64_t left, uint64_t right);

/* For an op that is in a loop. It is good until the next is asked for on that side. */
static inline const struct warrior_loop *loop_memo_warrior(const struct machine *machine,
                                                           uint32_t at)
{
    const uint64_t number = machine->number + at;
    struct warrior_loop *loop = &machine->loops[number % (1 << LOOP_MEMO_BITS)];
    if (RARELY(loop->number != number)) {
        warrior_loop_make(loop, machine, at);
    }
    return loop;
}

/* For two rhythms. It is good until the next is asked for. */
static inline const struct cell_loop *loop_memo_joint(struct loop_memo *memo, uint64_t left,
                                                      uint64_t right, unsigned right_plus)
{
    const uint64_t mixer = UINT64_C(0x9E3779B97F4A7C15);
    right |= right_plus & RHYTHM_SWAPPED;
    struct joint_loop *loop =
        &memo->joints[(left * mixer + right) * mixer >> (64 - LOOP_MEMO_BITS)];
    if (RARELY(loop->rhythms[JOUST_LEFT] != left || loop->rhythms[JOUST_RIGHT] != right)) {
        joint_loop_make(loop, left, right);
    }
    return &loop->both;
}

/* How many whole periods that many cycles make. */
static inline uint32_t period_count(struct period period, uint32_t cycles)
{
    return (uint32_t)((uint64_t)cycles * period.reciprocal >> 31);
}

/* The index of the lowest bit that is set. There must be one. */
static inline uint32_t lowest_bit(uint64_t bits)
{
    return (uint32_t)__builtin_ctzll(bits);
}

/* The fewest steps that bring the value to 0, or more than CELL_LOOP_NEVER. Multiplying by the
 * inverse turns the step into a bare power of two, which reaches only its own multiples. Dividing
 * by a rotation takes any remainder to the top. */
static inline uint32_t drift_steps_to_zero(struct drift drift, unsigned value)
{
    const uint32_t gap = value * drift.inverse & UINT8_MAX;
    return gap >> drift.twos | gap << (-drift.twos & 31);
}

/* For how many cycles, up to `most`, it goes on from that value. */
static inline uint32_t cell_loop_cycles(const struct cell_loop *loop, enum cell_kind kind,
                                        unsigned value, uint32_t most)
{
    uint64_t cycles = least(most, loop->span);
    for (uint64_t stops = loop->stops[kind]; stops != 0; stops &= stops - 1) {
        const uint64_t ahead = lowest_bit(stops);
        const uint64_t periods = drift_steps_to_zero(loop->drift, value + loop->sums[ahead]);
        const uint64_t stop = ahead + periods * loop->period.cycles;
        cycles = stop < cycles ? stop : cycles;
    }
    return (uint32_t)cycles;
}

/* What so many cycles add to the cell. */
static inline unsigned cell_loop_change(const struct cell_loop *loop, uint32_t cycles)
{
    const uint32_t periods = period_count(loop->period, cycles);
    return periods * loop->drift.step + loop->sums[cycles - periods * loop->period.cycles];
}

/* The cycles until its count runs out. One that has no count ignores the counter. */
static inline uint32_t warrior_loop_left(const struct warrior_loop *loop, struct counter counter)
{
    return (uint32_t)(loop->reach - counter.value * loop->stride);
}

/* Counts the passes in some of the cycles that are left, and returns the op after them. */
static inline uint32_t warrior_loop_run(const struct warrior_loop *loop, struct counter *counter,
                                        uint32_t cycles, uint32_t left)
{
    const struct period period = loop->alone.period;
    if (cycles == left) {
        return loop->first + period.cycles + 1;
    }
    const uint32_t passes = period_count(period, loop->phase + cycles);
    if (loop->stride != 0) {
        counter_count(counter, loop->step, passes);
    }
    return loop->first + loop->phase + cycles - passes * period.cycles;
}

#endif
