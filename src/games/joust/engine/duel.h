/* The referee's state of a charge, which its shortcuts share. */
#ifndef GAMES_JOUST_ENGINE_DUEL_H
#define GAMES_JOUST_ENGINE_DUEL_H

#include "games/joust/engine/spin.h"
#include "games/joust/engine/warrior.h"

/* What has happened to a counter since the recurrence's last checkpoint. */
enum { COUNTER_ROSE = 1, COUNTER_FELL = 2, COUNTER_RESET = 4 };

struct counter {
    uint32_t value;
    uint32_t history;
};

struct rider {
    const struct op *ops;
    const struct repeat *repeats;
    const uint16_t *marks;
    const struct spin *spins;
    const struct program *program;
    uint32_t at; /* Always an instruction. */
    int cell;
    int forward;
    unsigned plus;  /* What its + adds: 1, or -1 in the kettle. */
    uint32_t watch; /* Where it was at the checkpoint. */
    struct counter *counters;
};

struct duel {
    struct rider riders[2];
    uint32_t cycle;
    uint32_t limit;
    uint32_t checkpoint_due; /* Stepping pauses from this cycle on. Never above the limit. */
    int last_cell;
    bool sudden; /* A flag falls in the first cycle that it is 0, not the second. */
    bool fell[2];
    uint8_t tape[JOUST_MAX_LENGTH];
};

static inline bool duel_is_flag(const struct duel *duel, int cell)
{
    return cell == 0 || cell == duel->last_cell;
}

static inline bool duel_on_tape(const struct duel *duel, int cell)
{
    return (unsigned)cell <= (unsigned)duel->last_cell;
}

static inline bool duel_flags_up(const struct duel *duel)
{
    return duel->tape[0] != 0 && duel->tape[duel->last_cell] != 0;
}

static inline uint32_t counter_passes_left(const struct counter *counter,
                                           const struct repeat *repeat)
{
    return repeat->counts_down ? counter->value : repeat->count - 1 - counter->value;
}

static inline void counter_pass(struct counter *counter, const struct repeat *repeat,
                                uint32_t passes)
{
    counter->value += repeat->counts_down ? 0U - passes : passes;
    counter->history |= repeat->counts_down ? COUNTER_FELL : COUNTER_ROSE;
}

/* The first instruction from an op on, passing through any repeats. */
static inline uint32_t rider_settle(const struct rider *rider, uint32_t at)
{
    for (struct op op; (op = rider->ops[at]).kind >= OP_REPEAT; at++) {
        const struct repeat *repeat = &rider->repeats[op.operand];
        struct counter *counter = &rider->counters[repeat->level];
        if (op.kind == OP_REPEAT) {
            *counter = (struct counter){repeat->counts_down ? repeat->count - 1 : 0, COUNTER_RESET};
        } else if (counter_passes_left(counter, repeat) > 0) {
            counter_pass(counter, repeat, 1);
            at = repeat->start;
        }
    }
    return at;
}

/* Executes one instruction, given its cell's value as the cycle began. Returns what it adds. */
static inline unsigned rider_execute(struct rider *rider, unsigned value)
{
    const struct op op = rider->ops[rider->at];
    uint32_t next = rider->at + 1;
    unsigned change = 0;
    if (op.kind <= OP_MINUS) {
        change = op.kind == OP_PLUS ? rider->plus : 0U - rider->plus;
    } else if (op.kind == OP_OPEN) {
        next = value == 0 ? op.operand : next;
    } else if (op.kind == OP_CLOSE) {
        next = value == 0 ? next : op.operand;
    } else if (op.kind <= OP_RETREAT) {
        rider->cell += op.kind == OP_ADVANCE ? rider->forward : -rider->forward;
    } else if (op.kind == OP_END) {
        next = rider->at;
    }
    rider->at = rider_settle(rider, next);
    return change;
}

#endif
