/* One warrior as the referee runs it. These are the steps of the referee's innermost loops, so they
 * are inline, and take the warrior's place by itself so that it can stay in registers. */
#ifndef GAMES_JOUST_ENGINE_RIDER_H
#define GAMES_JOUST_ENGINE_RIDER_H

#include "games/joust/engine/spin.h"

/* What has happened to a counter since the last checkpoint (see recurrence.c). */
enum { COUNTER_ROSE = 1, COUNTER_FELL = 2, COUNTER_RESET = 4 };

struct counter {
    int32_t value;
    uint32_t history;
};

struct place {
    uint32_t op; /* Always an instruction. */
    int cell;
};

/* Of cells, both ends included. */
struct range {
    int low;
    int high;
};

struct rider {
    struct place place;
    struct range range; /* The fight stops when it leaves this: the tape, except in the opening. */
    uint32_t watch;     /* Its op at the last checkpoint. */
    int forward;        /* What its > adds to its cell. */
    unsigned plus;      /* What its + adds to a value: 1, or -1 in the kettle. */
    struct program program;
    struct spins spins;
    struct counter *counters;
    bool *tested; /* For each cell, whether a test has read it since the last checkpoint. */
};

static inline uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline bool range_holds(struct range range, int cell)
{
    return cell >= range.low && cell <= range.high;
}

/* After the pass in hand. */
static inline uint32_t counter_passes_left(const struct counter *counter,
                                           const struct repeat *repeat)
{
    return (uint32_t)((repeat->last - counter->value) * repeat->step);
}

static inline void counter_pass(struct counter *counter, const struct repeat *repeat,
                                uint32_t passes)
{
    counter->value += (int32_t)passes * repeat->step;
    counter->history |= repeat->step < 0 ? COUNTER_FELL : COUNTER_ROSE;
}

/* The first instruction from an op on, passing through any repeats. */
static inline uint32_t rider_settle(const struct rider *rider, uint32_t at)
{
    for (; op_kind(rider->program.ops[at]) >= OP_REPEAT; at++) {
        const struct op op = rider->program.ops[at];
        const struct repeat *repeat = &rider->program.repeats[op_operand(op)];
        struct counter *counter = &rider->counters[repeat->level];
        if (op_kind(op) == OP_REPEAT) {
            *counter = (struct counter){repeat->first, COUNTER_RESET};
        } else if (counter->value != repeat->last) {
            counter_pass(counter, repeat, 1);
            at = repeat->start;
        }
    }
    return at;
}

/* Executes one instruction, given its cell's value as the cycle began. Returns what it adds. */
static inline unsigned rider_execute(const struct rider *rider, struct place *place, unsigned value)
{
    const struct op op = rider->program.ops[place->op];
    uint32_t next = place->op + 1;
    unsigned change = 0;
    if (op_kind(op) <= OP_MINUS) {
        change = op_kind(op) == OP_PLUS ? rider->plus : 0U - rider->plus;
    } else if (op_is_test(op)) {
        rider->tested[place->cell] = true;
        if (op_kind(op) == (value == 0 ? OP_OPEN : OP_CLOSE)) {
            next = op_operand(op);
        }
    } else if (op_kind(op) <= OP_RETREAT) {
        place->cell += op_kind(op) == OP_ADVANCE ? rider->forward : -rider->forward;
    } else if (op_kind(op) == OP_END) {
        next = place->op;
    }
    place->op = rider_settle(rider, next);
    return change;
}

static inline bool rider_spins(const struct rider *rider, struct place place)
{
    return rider->spins.marks[place.op] != 0;
}

/* Whether a spinning warrior's very next instruction is a test that sees 0. */
static inline bool rider_leaves_spin(const struct rider *rider, struct place place, unsigned value)
{
    return value == 0 && op_is_test(rider->program.ops[place.op]);
}

/* A warrior in a spin, as it stands now. */
struct spinner {
    const struct spin *spin;
    const struct repeat *repeat; /* NULL unless the spin is counted. */
    uint32_t phase;
    uint32_t cycles_left; /* Until its count runs out. */
};

static inline struct spinner rider_spinner(const struct rider *rider, struct place place)
{
    const unsigned mark = rider->spins.marks[place.op];
    const struct spin *spin = &rider->spins.table[mark / SPIN_MAX_PERIOD];
    const uint32_t phase = mark % SPIN_MAX_PERIOD;
    if (!spin->counted) {
        return (struct spinner){spin, NULL, phase, SPIN_NEVER};
    }
    const uint32_t rest_of_pass = spin->period - phase;
    const struct repeat *repeat =
        &rider->program.repeats[op_operand(rider->program.ops[place.op + rest_of_pass])];
    const uint32_t passes = counter_passes_left(&rider->counters[repeat->level], repeat);
    return (struct spinner){spin, repeat, phase, rest_of_pass + passes * spin->period};
}

/* Executes some cycles of a spin, in which no test sees 0. Returns what they add to the cell. */
static inline unsigned rider_spin(const struct rider *rider, struct place *place,
                                  struct spinner spinner, uint32_t cycles)
{
    const struct spin *spin = spinner.spin;
    const uint32_t passes = spin_passes(spin, spinner.phase + cycles);
    const uint32_t phase = spinner.phase + cycles - passes * spin->period;
    rider->tested[place->cell] |= spin->tests != 0;
    place->op += phase - spinner.phase;
    if (spinner.repeat != NULL && cycles == spinner.cycles_left) {
        place->op = rider_settle(rider, spinner.repeat->end + 1);
    } else if (spinner.repeat != NULL) {
        counter_pass(&rider->counters[spinner.repeat->level], spinner.repeat, passes);
    }
    return rider->plus *
           (passes * spin->drift.step + spin->sums[phase] - spin->sums[spinner.phase]);
}

#endif
