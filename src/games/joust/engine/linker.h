/* Makes a program's ops and repeats from its brackets and halves, as they come in order. The
 * brackets that are open form a stack through their operands: each holds the place after the one
 * before it, or 0. */
#ifndef GAMES_JOUST_ENGINE_LINKER_H
#define GAMES_JOUST_ENGINE_LINKER_H

#include "core/base/memory.h"
#include "games/joust/engine/program.h"

enum { LINKER_MIN_LOOP_CYCLES = 4 }; /* A shorter repeat is quicker to step. */

struct linker {
    struct op *ops;
    struct repeat *repeats;
    uint32_t repeat_count;
    size_t repeat_capacity;
    uint32_t repeat; /* The innermost that is open. */
    int level;
    int levels;
    uint32_t body;     /* The op after the innermost open bracket. */
    uint32_t straight; /* From this op on, none has moved, jumped back or repeated. */
};

/* The ops and the repeats of one whole group. */
struct linked_group {
    uint32_t first_op;
    uint32_t op_count;
    uint32_t first_repeat;
    uint32_t repeat_count;
};

/* Links the same group again at that op, for that offset in the text. */
void linker_copy(struct linker *linker, struct linked_group group, uint32_t at, uint32_t offset);

/* The program, of that many ops before its end. It takes the ops and the repeats. */
struct program linker_finish(const struct linker *linker, uint32_t size);

static inline struct linker linker_make(struct op *ops, size_t repeats)
{
    size_t capacity = 0;
    struct repeat *room = memory_grow(NULL, &capacity, repeats, sizeof *room);
    return (struct linker){
        .ops = ops, .repeats = room, .repeat_capacity = capacity, .repeat = PROGRAM_NO_REPEAT};
}

static inline void linker_mark_loop(struct linker *linker, uint32_t first, uint32_t end)
{
    for (struct op *op = &linker->ops[first]; op != &linker->ops[end]; op++) {
        op->bits |= OP_IN_LOOP;
    }
}

static inline void linker_open_bracket(struct linker *linker, uint32_t at)
{
    linker->ops[at] = op_make(OP_OPEN, linker->body);
    linker->body = at + 1;
}

/* One must be open. */
static inline void linker_close_bracket(struct linker *linker, uint32_t at)
{
    const uint32_t body = linker->body;
    struct op *open = &linker->ops[body - 1];
    linker->body = op_operand(*open);
    *open = op_make(OP_OPEN | (open->bits & OP_IN_LOOP), at + 1);
    linker->ops[at] = op_make(OP_CLOSE, body);
    if (body >= linker->straight && at - body < PROGRAM_MAX_LOOP) {
        linker_mark_loop(linker, body, at + 1);
    }
    linker->straight = at + 1;
}

static inline void linker_reserve(struct linker *linker, uint32_t repeats)
{
    if (linker->repeat_count + repeats > linker->repeat_capacity) {
        size_t capacity = linker->repeat_capacity;
        linker->repeats = memory_grow(linker->repeats, &capacity, linker->repeat_count + repeats,
                                      sizeof(struct repeat));
        linker->repeat_capacity = capacity;
    }
}

static inline void linker_start_half(struct linker *linker, uint32_t at, uint32_t offset,
                                     bool second)
{
    linker_reserve(linker, 1);
    linker->repeats[linker->repeat_count] = (struct repeat){.start = at,
                                                            .offset = offset,
                                                            .parent = linker->repeat,
                                                            .step = second ? -1 : 1,
                                                            .level = (uint16_t)linker->level++};
    linker->levels = int_max(linker->levels, linker->level);
    linker->repeat = linker->repeat_count++;
    linker->ops[at] = op_make(OP_REPEAT, linker->repeat);
    linker->straight = at + 1;
}

/* Returns whether it stays on one cell. Its repeat is yet to be given a count. */
static inline bool linker_end_half(struct linker *linker, uint32_t at)
{
    struct repeat *repeat = &linker->repeats[linker->repeat];
    const bool is_straight = repeat->start + 1 == linker->straight;
    repeat->end = at;
    linker->ops[at] = op_make(OP_NEXT_PASS, linker->repeat);
    linker->repeat = repeat->parent;
    linker->level--;
    linker->straight = at + 1;
    return is_straight;
}

static inline void linker_count(struct linker *linker, uint32_t index, bool is_straight,
                                uint32_t count)
{
    struct repeat *repeat = &linker->repeats[index];
    const uint32_t size = repeat->end - repeat->start - 1;
    *(repeat->step > 0 ? &repeat->last : &repeat->first) = (int32_t)count - 1;
    if (is_straight && size <= PROGRAM_MAX_LOOP && count * size >= LINKER_MIN_LOOP_CYCLES) {
        linker_mark_loop(linker, repeat->start + 1, repeat->end);
    }
}

#endif
