#include "games/joust/engine/spin.h"

#include "core/base/memory.h"

#include <stdlib.h>

enum {
    MAX_SPINS = (UINT16_MAX + 1) / SPIN_MAX_PERIOD, /* Loops beyond these are simply stepped. */
    MIN_CYCLES = 4,                                 /* A shorter repeat is quicker to step. */
    RECENT_BITS = 8,
};

/* Generated warriors have the same few loops thousands of times, so the table is shared. */
struct finder {
    const struct program *program;
    struct spins spins;
    size_t count;
    size_t capacity;
    struct recent {
        uint64_t body; /* Two bits an instruction. */
        uint32_t period;
        bool counted;
        uint16_t index;
    } recent[1 << RECENT_BITS];
};

static int change_of(struct op op)
{
    return (op_kind(op) == OP_PLUS) - (op_kind(op) == OP_MINUS);
}

static struct spin describe(const struct op *ops, uint32_t period, bool counted)
{
    struct spin spin = {.reciprocal = (UINT64_C(1) << 32) / period + 1,
                        .period = (uint8_t)period,
                        .counted = counted};
    unsigned sum = 0;
    for (uint8_t phase = 0; phase < spin.period; phase++) {
        const int change = change_of(ops[phase]);
        for (enum spin_ground ground = 0; ground < SPIN_GROUND_COUNT; ground++) {
            struct spin_hazards *hazards = &spin.hazards[ground];
            if (spin_is_hazard(ground, op_is_test(ops[phase]), change == 0)) {
                hazards->phases[hazards->count++] = phase;
            }
        }
        spin.tests |= (uint32_t)op_is_test(ops[phase]) << phase;
        spin.changes[phase] = (int8_t)change;
        spin.sums[phase] = (uint8_t)sum;
        sum += (unsigned)change;
    }
    spin.drift = drift_make(sum);
    return spin;
}

/* The index of the spin with those instructions, or 0 if the table is full. */
static uint16_t intern(struct finder *finder, const struct op *ops, uint32_t period, bool counted)
{
    uint64_t body = 0;
    for (uint32_t i = 0; i < period; i++) {
        body = body << 2 | (op_is_test(ops[i]) ? 3U : (unsigned)(change_of(ops[i]) + 1));
    }
    const uint64_t scattered = (body * SPIN_MAX_PERIOD + period) * UINT64_C(0x9E3779B97F4A7C15);
    struct recent *recent = &finder->recent[scattered >> (64 - RECENT_BITS)];
    if (recent->body == body && recent->period == period && recent->counted == counted) {
        return recent->index;
    }
    if (finder->count == MAX_SPINS) {
        return 0;
    }
    finder->spins.table =
        memory_grow(finder->spins.table, &finder->capacity, finder->count + 1, sizeof(struct spin));
    finder->spins.table[finder->count] = describe(ops, period, counted);
    *recent = (struct recent){body, period, counted, (uint16_t)finder->count++};
    return recent->index;
}

static void add(struct finder *finder, uint32_t first, uint32_t period, bool counted)
{
    if (period == 0 || period > SPIN_MAX_PERIOD) {
        return;
    }
    const uint32_t index = intern(finder, finder->program->ops + first, period, counted);
    for (uint32_t i = 0; index > 0 && i < period; i++) {
        finder->spins.marks[first + i] = (uint16_t)(index * SPIN_MAX_PERIOD + i);
    }
}

struct spins spins_find(const struct program *program)
{
    struct finder finder = {
        .program = program, .spins.marks = memory_new(program->size, sizeof(uint16_t)), .count = 1};
    add(&finder, program->size - 1, 1, false); /* The end comes first, so it always has room. */

    uint32_t still = 0; /* From here on, no op moves, jumps back or repeats. */
    for (uint32_t at = 0; at < program->size; at++) {
        const struct op op = program->ops[at];
        if (op_kind(op) == OP_CLOSE && op_operand(op) >= still) {
            add(&finder, op_operand(op), at + 1 - op_operand(op), false);
        } else if (op_kind(op) == OP_NEXT_PASS) {
            const struct repeat *repeat = &program->repeats[op_operand(op)];
            if (repeat->start + 1 == still &&
                (uint64_t)(at - still) * repeat_count(repeat) >= MIN_CYCLES) {
                add(&finder, still, at - still, true);
            }
        }
        if (op_kind(op) == OP_ADVANCE || op_kind(op) == OP_RETREAT || op_kind(op) >= OP_CLOSE) {
            still = at + 1;
        }
    }
    return finder.spins;
}

void spins_free(struct spins *spins)
{
    free(spins->marks);
    free(spins->table);
    *spins = (struct spins){0};
}
