/* A program with its counters, and the single steps that the referee takes through it. */
#ifndef GAMES_JOUST_ENGINE_MACHINE_H
#define GAMES_JOUST_ENGINE_MACHINE_H

#include "games/joust/engine/hints.h"
#include "games/joust/engine/program.h"

/* Two shortcuts need to know what has happened since each last took notes. So a mark is made for
 * both, and each clears its own. */
enum reader { FOR_RECURRENCE = 0x01, FOR_PRECEDENTS = 0x10, FOR_BOTH = 0x11 };

enum { COUNTER_ROSE = 1, COUNTER_FELL = 2, COUNTER_SET = 4, COUNTER_ANY = 7 };

struct counter {
    int32_t value;
    uint32_t history; /* Each of those marks, times the readers that it is for. */
};

struct warrior_loop;

struct machine {
    const struct program *program;
    struct counter *counters;   /* One for each level of repeats, and at least one. */
    struct warrior_loop *loops; /* Those that it has been in lately: see cell_loop.h. */
    /* Copied from the program, to save a load. */
    const struct op *ops;
    const struct repeat *repeats;
    uint64_t number;
};

static inline uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline struct counter counter_set(int32_t value)
{
    return (struct counter){value, COUNTER_SET * FOR_BOTH};
}

static inline void counter_count(struct counter *counter, int step, uint32_t passes)
{
    counter->value += (int32_t)passes * step;
    counter->history |= step < 0 ? COUNTER_FELL * FOR_BOTH : COUNTER_ROSE * FOR_BOTH;
}

static inline unsigned counter_history(struct counter counter, enum reader reader)
{
    return counter.history / reader & COUNTER_ANY;
}

/* Clears the reader's marks, and returns the value. */
static inline int32_t counter_note(struct counter *counter, enum reader reader)
{
    counter->history &= ~(COUNTER_ANY * (uint32_t)reader);
    return counter->value;
}

static inline void machine_load(struct machine *machine, const struct program *program)
{
    machine->program = program;
    machine->ops = program->ops;
    machine->repeats = program->repeats;
    machine->number = program->number;
}

/* The repeat of an OP_REPEAT or an OP_NEXT_PASS. */
static inline const struct repeat *machine_repeat(const struct machine *machine, uint32_t at)
{
    return &machine->repeats[op_operand(machine->ops[at])];
}

/* NULL for PROGRAM_NO_REPEAT. */
static inline const struct repeat *machine_repeat_numbered(const struct machine *machine,
                                                           uint32_t index)
{
    return index != PROGRAM_NO_REPEAT ? &machine->repeats[index] : NULL;
}

/* The innermost, or NULL. */
static inline const struct repeat *machine_repeat_around(const struct machine *machine, uint32_t at)
{
    return machine_repeat_numbered(machine, program_repeat_at(machine->program, at));
}

/* Whether an OP_REPEAT repeats nothing but one move. Such a repeat is never entered. */
static inline bool op_repeats_move(const struct op *op)
{
    return op_is_move(op[1]) && op_kind(op[2]) == OP_NEXT_PASS;
}

struct moves {
    int direction;  /* 1 is forward. */
    uint32_t count; /* At most UINT8_MAX, since so many leave any tape. */
};

/* Goes through such a repeat, or a run of moves one way. */
static inline struct moves machine_take_moves(const struct machine *machine, uint32_t *at)
{
    const struct op *op = &machine->ops[*at];
    uint32_t count = 1;
    if (op_is_move(*op)) {
        while (op[count].bits == op->bits && count < UINT8_MAX) {
            count++;
        }
        *at += count;
    } else {
        count = least(repeat_count(machine_repeat(machine, *at)), UINT8_MAX);
        *at += 3;
        op++;
    }
    return (struct moves){op_kind(*op) == OP_ADVANCE ? 1 : -1, count};
}

static inline void machine_start_repeat(const struct machine *machine, uint32_t at)
{
    const struct repeat *repeat = machine_repeat(machine, at);
    machine->counters[repeat->level] = counter_set(repeat->first);
}

/* Starts all but the innermost of the repeats that start at that op, and returns the op after. */
static inline uint32_t machine_enter_nest(const struct machine *machine, uint32_t at)
{
    for (; op_kind(machine->ops[at]) == OP_REPEAT && op_kind(machine->ops[at + 1]) == OP_REPEAT;
         at++) {
        machine_start_repeat(machine, at);
    }
    return at;
}

/* Passes through the ops that take no cycle. Returns false if it comes to moves. */
static inline bool machine_settle(const struct machine *machine, uint32_t *at)
{
    for (; RARELY(!op_stays(machine->ops[*at])); ++*at) {
        const struct op *op = &machine->ops[*at];
        if (op_kind(*op) == OP_NEXT_PASS) {
            const struct repeat *repeat = machine_repeat(machine, *at);
            struct counter *counter = &machine->counters[repeat->level];
            if (counter->value != repeat->last) {
                counter_count(counter, repeat->step, 1);
                *at = repeat->start;
            }
        } else if (op_kind(*op) != OP_REPEAT || op_repeats_move(op)) {
            return false;
        } else {
            machine_start_repeat(machine, *at);
        }
    }
    return true;
}

/* The op after one that stays, given its cell's value as the cycle began. */
static inline uint32_t op_next(struct op op, uint32_t at, unsigned value)
{
    const bool jumps =
        value != 0 ? op_kind(op) >= OP_CLOSE : op_kind(op) == OP_OPEN || op_kind(op) == OP_END;
    return jumps ? op_operand(op) : at + 1;
}

#endif
