#include "games/joust/engine/syntax.h"

#include "core/base/memory.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MIN_LOOP_CYCLES = 4 }; /* A shorter repeat is quicker to step. */

static _Atomic uint64_t next_number = 1;

/* Each token gives one op, which is written over it. The brackets that are open form a stack
 * through their operands: each holds the place after the one before it, or 0. */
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
    /* Copies made by expansion do not count toward the limit on nesting, so only the bodies of the
     * others are listed here, after a 0. A bracket is a copy if it stands before `unseen` in the
     * text. */
    uint32_t *written;
    size_t nesting;
    uint32_t unseen;
};

/* Marks the ops from `first` to just before `end`, if they make a cell loop. */
static inline void mark_loop(struct linker *linker, uint32_t first, uint32_t end)
{
    if (first >= linker->straight && end - first <= PROGRAM_MAX_LOOP) {
        for (struct op *op = &linker->ops[first]; op != &linker->ops[end]; op++) {
            op->bits |= OP_IN_LOOP;
        }
    }
}

static inline void start_repeat(struct linker *linker, uint32_t at, const struct group *group,
                                bool second_half)
{
    const int32_t highest = (int32_t)group->count - 1;
    if (linker->repeat_count == linker->repeat_capacity) {
        size_t capacity = linker->repeat_capacity;
        linker->repeats =
            memory_grow(linker->repeats, &capacity, capacity + 1, sizeof(struct repeat));
        linker->repeat_capacity = capacity;
    }
    linker->repeats[linker->repeat_count] = (struct repeat){.start = at,
                                                            .offset = group->offset,
                                                            .parent = linker->repeat,
                                                            .first = second_half ? highest : 0,
                                                            .last = second_half ? 0 : highest,
                                                            .step = second_half ? -1 : 1,
                                                            .level = (uint16_t)linker->level++};
    linker->levels = int_max(linker->levels, linker->level);
    linker->repeat = linker->repeat_count++;
    linker->ops[at] = op_make(OP_REPEAT, linker->repeat);
}

static inline void end_repeat(struct linker *linker, uint32_t at)
{
    struct repeat *repeat = &linker->repeats[linker->repeat];
    const uint32_t first = repeat->start + 1;
    if (first == linker->straight &&
        (uint64_t)repeat_count(repeat) * (at - first) >= MIN_LOOP_CYCLES) {
        mark_loop(linker, first, at);
    }
    repeat->end = at;
    linker->ops[at] = op_make(OP_NEXT_PASS, linker->repeat);
    linker->repeat = repeat->parent;
    linker->level--;
}

static inline bool open_bracket(struct linker *linker, uint32_t at, uint32_t offset)
{
    linker->ops[at] = op_make(OP_OPEN, linker->body);
    linker->body = at + 1;
    if (offset >= linker->unseen) {
        if (linker->nesting == WARRIOR_MAX_NESTING) {
            return false;
        }
        linker->written[++linker->nesting] = linker->body;
        linker->unseen = offset + 1;
    }
    return true;
}

static inline bool close_bracket(struct linker *linker, uint32_t at)
{
    const uint32_t body = linker->body;
    if (body == 0) {
        return false;
    }
    struct op *open = &linker->ops[body - 1];
    linker->nesting -= linker->written[linker->nesting] == body;
    linker->body = op_operand(*open);
    *open = op_make(OP_OPEN | (open->bits & OP_IN_LOOP), at + 1);
    linker->ops[at] = op_make(OP_CLOSE, body);
    mark_loop(linker, body, at + 1);
    return true;
}

static inline bool link_tokens(struct linker *linker, struct syntax *syntax)
{
    const uint32_t *offsets = syntax->tokens.offsets;
    const struct group *groups = syntax->groups;
    for (const struct op *next = linker->ops;; next++) {
        while (op_kind(*next) < OP_OPEN) {
            next++;
        }
        const struct op token = *next;
        const uint32_t at = (uint32_t)(next - linker->ops);
        if (op_kind(token) == OP_OPEN) {
            if (!open_bracket(linker, at, offsets[at])) {
                return syntax_fail(syntax, offsets[at],
                                   _("brackets nest deeper than the limit of 4,096"));
            }
            continue;
        }
        if (token_ends_half(token)) {
            end_repeat(linker, at);
        } else if (token_starts_half(token)) {
            start_repeat(linker, at, &groups[op_operand(token)],
                         op_kind(token) == MARK_BRACE_CLOSE);
        } else if (op_kind(token) == OP_CLOSE && !close_bracket(linker, at)) {
            return syntax_fail(syntax, offsets[at], _("this ] has no [ before it"));
        } else if (op_kind(token) == OP_END) {
            return linker->body == 0 ||
                   syntax_fail(syntax, offsets[linker->body - 1], _("this [ is never closed"));
        }
        linker->straight = at + 1;
    }
}

bool syntax_link(struct syntax *syntax, struct program *program)
{
    const struct program tokens = syntax->tokens;
    const size_t deepest = tokens.size < WARRIOR_MAX_NESTING ? tokens.size : WARRIOR_MAX_NESTING;
    const size_t capacity = 2 * syntax->group_count; /* Enough, unless groups were copied. */
    struct linker linker = {.ops = tokens.ops,
                            .repeats = memory_new(capacity, sizeof(struct repeat)),
                            .repeat_capacity = capacity,
                            .repeat = PROGRAM_NO_REPEAT,
                            .written = memory_new(deepest + 1, sizeof(uint32_t))};
    tokens.ops[tokens.size] = op_make(OP_END | OP_IN_LOOP, tokens.size);
    tokens.offsets[tokens.size] = (uint32_t)syntax->size;
    const bool ok = link_tokens(&linker, syntax);
    free(linker.written);
    *program = (struct program){.ops = tokens.ops,
                                .offsets = tokens.offsets,
                                .size = tokens.size + 1,
                                .repeats = linker.repeats,
                                .repeat_count = linker.repeat_count,
                                .levels = linker.levels,
                                .number = atomic_fetch_add(&next_number, tokens.size + 1)};
    syntax->tokens = (struct program){0};
    return ok;
}
