#include "games/joust/engine/shortcut.h"

#include "core/base/memory.h"

#include <stdlib.h>

enum {
    MIN_CYCLES = 4, /* A shorter repeat is quicker to step. */
    RECENT_BITS = 8,
    NO_LOOP = -1,
};

/* Generated warriors have the same few loops thousands of times, so the table is shared. */
struct finder {
    const struct program *program;
    struct shortcuts shortcuts;
    size_t loop_count;
    size_t loop_capacity;
    struct recent {
        uint64_t body; /* Two bits an instruction. */
        uint32_t period;
        bool counted;
        int16_t index;
    } recent[1 << RECENT_BITS];
};

/* The index of the loop with those instructions, or NO_LOOP if the table is full. */
static int16_t intern(struct finder *finder, const struct op *ops, uint32_t period, bool counted)
{
    uint64_t body = 0;
    for (uint32_t i = 0; i < period; i++) {
        body = body << 2 | (op_is_test(ops[i]) ? 3U : (unsigned)(op_change(ops[i]) + 1));
    }
    const uint64_t hash = (body * CELL_LOOP_MAX_PERIOD + period) * UINT64_C(0x9E3779B97F4A7C15);
    struct recent *recent = &finder->recent[hash >> (64 - RECENT_BITS)];
    if (recent->body == body && recent->period == period && recent->counted == counted) {
        return recent->index;
    }
    if (finder->loop_count == SHORTCUT_MAX_LOOPS) {
        return NO_LOOP;
    }
    finder->shortcuts.loops = memory_grow(finder->shortcuts.loops, &finder->loop_capacity,
                                          finder->loop_count + 1, sizeof(struct cell_loop));
    finder->shortcuts.loops[finder->loop_count] = cell_loop_make(ops, period, counted);
    *recent = (struct recent){body, period, counted, (int16_t)finder->loop_count++};
    return recent->index;
}

static void add_loop(struct finder *finder, uint32_t first, uint32_t period, bool counted)
{
    const struct op *ops = finder->program->ops + first;
    const int index =
        period <= CELL_LOOP_MAX_PERIOD ? intern(finder, ops, period, counted) : NO_LOOP;
    if (index == NO_LOOP) {
        return;
    }
    struct shortcut *shortcuts = finder->shortcuts.of_ops + first;
    for (uint32_t phase = 0; phase < period; phase++) {
        shortcuts[phase] =
            (struct shortcut){.kind = op_is_test(ops[phase]) ? SHORTCUT_LOOP_TEST : SHORTCUT_LOOP,
                              .phase = (uint8_t)phase,
                              .loop = (uint16_t)index};
    }
    const struct cell_loop *loop = &finder->shortcuts.loops[index];
    if (!counted && loop->drift.twos == 0 && lowest_bit(loop->stops[CELL_PLAIN]) == period - 1) {
        shortcuts[0].kind = SHORTCUT_CLEAR;
    }
}

static struct shortcut make_run(enum shortcut_kind kind, unsigned ops, uint64_t cycles,
                                unsigned change)
{
    return (struct shortcut){.kind = (uint8_t)kind,
                             .ops = (uint8_t)ops,
                             .cycles = (uint8_t)(cycles < UINT8_MAX ? cycles : UINT8_MAX),
                             .change = (int8_t)(uint8_t)change};
}

/* `plain_end` is the first op after the OP_REPEAT that moves, jumps back or repeats. */
static struct shortcut for_repeat(struct finder *finder, uint32_t at, uint32_t plain_end)
{
    const struct program *program = finder->program;
    const struct repeat *repeat = &program->repeats[op_operand(program->ops[at])];
    const uint32_t length = repeat->end - at - 1;
    struct shortcut *body = &finder->shortcuts.of_ops[at + 1];
    const uint64_t cycles = (uint64_t)repeat_count(repeat) * length;
    const bool one_run = body->ops == length && length + 2 <= UINT8_MAX;
    struct shortcut shortcut = {.kind = SHORTCUT_REPEAT};
    if (one_run && body->kind == SHORTCUT_MOVES) {
        shortcut = make_run(SHORTCUT_MOVES, length + 2,
                            (uint64_t)repeat_count(repeat) * body->cycles, (unsigned)body->change);
    } else if (one_run && body->kind == SHORTCUT_WRITES && cycles <= UINT8_MAX) {
        shortcut = make_run(SHORTCUT_REPEATED_WRITES, length + 2, cycles,
                            (unsigned)body->change * repeat_count(repeat));
    } else if (length == 1 && body->kind == SHORTCUT_CLOSE) {
        body->kind = SHORTCUT_REPEATED_CLOSE;
    }
    if (plain_end == repeat->end && cycles >= MIN_CYCLES) {
        add_loop(finder, at + 1, length, true);
    }
    return shortcut;
}

/* These two take in the run after the op, if it is of the same kind. */
static struct shortcut for_write(int change, struct shortcut next)
{
    return next.kind == SHORTCUT_WRITES && next.ops < UINT8_MAX
               ? make_run(SHORTCUT_WRITES, next.ops + 1U, next.cycles + 1U,
                          (unsigned)(next.change + change))
               : make_run(SHORTCUT_WRITES, 1, 1, (unsigned)change);
}

static struct shortcut for_move(int direction, struct shortcut next)
{
    return next.kind == SHORTCUT_MOVES && next.ops < UINT8_MAX && next.change == direction
               ? make_run(SHORTCUT_MOVES, next.ops + 1U, next.cycles + 1U, (unsigned)direction)
               : make_run(SHORTCUT_MOVES, 1, 1, (unsigned)direction);
}

/* It works from the end, so that each op knows what follows it. */
struct shortcuts shortcuts_find(const struct program *program)
{
    struct shortcut *shortcuts = memory_new(program->size, sizeof *shortcuts);
    struct finder finder = {.program = program, .shortcuts.of_ops = shortcuts};
    uint32_t plain_end = program->size - 1;
    add_loop(&finder, plain_end, 1, false);
    for (uint32_t at = plain_end; at-- > 0;) {
        const struct op op = program->ops[at];
        switch (op_kind(op)) {
        case OP_OPEN:
            shortcuts[at].kind = SHORTCUT_OPEN;
            if (op_operand(op) == plain_end + 1) {
                add_loop(&finder, at + 1, plain_end - at, false);
            }
            continue;
        case OP_CLOSE:
            shortcuts[at].kind = SHORTCUT_CLOSE;
            break;
        case OP_REPEAT:
            shortcuts[at] = for_repeat(&finder, at, plain_end);
            break;
        case OP_NEXT_PASS:
            shortcuts[at].kind = SHORTCUT_NEXT_PASS;
            break;
        case OP_ADVANCE:
        case OP_RETREAT:
            shortcuts[at] = for_move(op_kind(op) == OP_ADVANCE ? 1 : -1, shortcuts[at + 1]);
            break;
        default:
            shortcuts[at] = for_write(op_change(op), shortcuts[at + 1]);
            continue;
        }
        plain_end = at;
    }
    return finder.shortcuts;
}

void shortcuts_free(struct shortcuts *shortcuts)
{
    free(shortcuts->of_ops);
    free(shortcuts->loops);
    *shortcuts = (struct shortcuts){0};
}
