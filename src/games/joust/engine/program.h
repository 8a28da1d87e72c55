/* A warrior's instructions as the stepper runs them, with its abbreviations unexpanded.
 *
 * `(a)*n` is one repeat, and `(a{b}c)%n` is two: of `a` and of `c`. The first counts its passes up
 * and the second counts them down. A bracket in pass i of `a` closes in the pass of `c` that has
 * the same count, so a jump from one to the other never touches a counter. Repeats nest, so one
 * counter for each level of nesting is enough. No repeat is empty, or has a count below 2. */
#ifndef GAMES_JOUST_ENGINE_PROGRAM_H
#define GAMES_JOUST_ENGINE_PROGRAM_H

#include "core/base/common.h"

enum op_kind {
    OP_PLUS,
    OP_MINUS,
    OP_WAIT,
    OP_COMMA, /* Another wait, under the rules that have it. */
    OP_OPEN,  /* The operand is the op after its partner. */
    OP_CLOSE, /* Likewise. */
    OP_END,   /* The last op. It waits for ever, and its operand is itself. */
    /* Those spend a cycle on their cell. One bit tells the rest from them. */
    OP_ADVANCE = 8,
    OP_RETREAT,
    /* These take no cycle. The operand is the index of their repeat. */
    OP_REPEAT,
    OP_NEXT_PASS,
};

enum { OP_KIND_BITS = 4, OP_IN_LOOP = 1 << OP_KIND_BITS, OP_OPERAND_SHIFT = OP_KIND_BITS + 1 };

/* The ops of a cell loop (see cell_loop.h) are marked OP_IN_LOOP, if there are at most so many. */
enum { PROGRAM_MAX_LOOP = 30 };

/* A kind, that mark, and an operand. GCC makes slower code of bit-fields. */
struct op {
    uint32_t bits;
};

#define PROGRAM_NO_REPEAT UINT32_MAX

struct repeat {
    uint32_t start;  /* Its OP_REPEAT. */
    uint32_t end;    /* Its OP_NEXT_PASS. */
    uint32_t offset; /* Of its group's parenthesis in the text. */
    uint32_t parent;
    int32_t first; /* Its counter runs from 0 to one below the count, or the other way. */
    int32_t last;
    int16_t step;
    uint16_t level;
};

struct program {
    struct op *ops;
    uint32_t size;
    struct repeat *repeats; /* In the order of their starts. */
    uint32_t repeat_count;
    int levels;
    /* Of its first op. Ops are numbered on from one program to the next, and from 1, so that what
     * is remembered of one is never taken for another's. */
    uint64_t number;
};

void program_free(struct program *program);

/* The innermost repeat around an op, or PROGRAM_NO_REPEAT. */
uint32_t program_repeat_at(const struct program *program, uint32_t at);

/* The operand must fit: the limits on a warrior see to that. */
static inline struct op op_make(unsigned kind, size_t operand)
{
    return (struct op){(uint32_t)operand << OP_OPERAND_SHIFT | kind};
}

static inline unsigned op_kind(struct op op)
{
    return op.bits & ((1U << OP_KIND_BITS) - 1);
}

static inline uint32_t op_operand(struct op op)
{
    return op.bits >> OP_OPERAND_SHIFT;
}

static inline bool op_is_test(struct op op)
{
    return op_kind(op) == OP_OPEN || op_kind(op) == OP_CLOSE;
}

static inline bool op_stays(struct op op)
{
    return (op.bits & OP_ADVANCE) == 0;
}

static inline bool op_is_move(struct op op)
{
    return op_kind(op) == OP_ADVANCE || op_kind(op) == OP_RETREAT;
}

static inline bool op_is_in_loop(struct op op)
{
    return (op.bits & OP_IN_LOOP) != 0;
}

/* What it adds to its cell. */
static inline int op_change(struct op op)
{
    static const int8_t changes[1 << OP_KIND_BITS] = {[OP_PLUS] = 1, [OP_MINUS] = -1};
    return changes[op_kind(op)];
}

static inline uint32_t repeat_count(const struct repeat *repeat)
{
    return (uint32_t)(repeat->first + repeat->last + 1);
}

#endif
