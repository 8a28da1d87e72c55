#include "games/joust/engine/syntax.h"

#include "core/base/memory.h"

#include <stdlib.h>

/* Each token gives at most one op, so the program is written over them. The brackets that are open
 * form a stack through their operands: each holds the place after the one before it, or 0. */
struct linker {
    struct program program;
    size_t repeat_capacity;
    uint32_t repeat; /* The innermost that is open. */
    uint16_t level;
    uint32_t body; /* The op after the innermost open bracket. */
    /* Copies made by expansion do not count toward the limit on nesting, so only the bodies of the
     * others are listed here. A bracket is a copy if it stands before `unseen` in the text. */
    uint32_t *written;
    size_t nesting;
    uint32_t unseen;
};

static void start_repeat(struct linker *linker, const struct group *group, bool second_half)
{
    struct program *program = &linker->program;
    const int32_t highest = (int32_t)group->count - 1;
    if (program->repeat_count == linker->repeat_capacity) {
        size_t capacity = linker->repeat_capacity;
        program->repeats =
            memory_grow(program->repeats, &capacity, capacity + 1, sizeof(struct repeat));
        linker->repeat_capacity = capacity;
    }
    program->repeats[program->repeat_count] = (struct repeat){.start = program->size,
                                                              .offset = group->offset,
                                                              .parent = linker->repeat,
                                                              .first = second_half ? highest : 0,
                                                              .last = second_half ? 0 : highest,
                                                              .step = second_half ? -1 : 1,
                                                              .level = linker->level++};
    linker->repeat = program->repeat_count++;
    program->ops[program->size++] = op_make(OP_REPEAT, linker->repeat);
}

static void end_repeat(struct linker *linker)
{
    struct program *program = &linker->program;
    struct repeat *repeat = &program->repeats[linker->repeat];
    if (program->size == repeat->start + 1) {
        /* It executes nothing, and must take no time however it is nested. */
        program->size--;
        program->repeat_count--;
    } else {
        repeat->end = program->size;
        program->ops[program->size++] = op_make(OP_NEXT_PASS, linker->repeat);
        program->levels = int_max(program->levels, linker->level);
    }
    linker->repeat = repeat->parent;
    linker->level--;
}

static bool open_bracket(struct linker *linker, uint32_t offset)
{
    struct program *program = &linker->program;
    program->ops[program->size++] = op_make(OP_OPEN, linker->body);
    linker->body = program->size;
    if (offset >= linker->unseen) {
        if (linker->nesting == WARRIOR_MAX_NESTING) {
            return false;
        }
        linker->written[linker->nesting++] = linker->body;
        linker->unseen = offset + 1;
    }
    return true;
}

static bool close_bracket(struct linker *linker)
{
    struct program *program = &linker->program;
    if (linker->body == 0) {
        return false;
    }
    linker->nesting -= linker->nesting > 0 && linker->written[linker->nesting - 1] == linker->body;
    struct op *open = &program->ops[linker->body - 1];
    program->ops[program->size++] = op_make(OP_CLOSE, linker->body);
    linker->body = op_operand(*open);
    *open = op_make(OP_OPEN, program->size);
    return true;
}

static bool link_tokens(struct linker *linker, struct syntax *syntax, uint32_t count)
{
    struct program *program = &linker->program;
    for (uint32_t i = 0; i < count; i++) {
        const struct op token = program->ops[i];
        const uint32_t offset = program->offsets[i];
        program->offsets[program->size] = offset;
        if (op_kind(token) < OP_OPEN) {
            program->ops[program->size++] = token;
        } else if (op_kind(token) == OP_OPEN) {
            if (!open_bracket(linker, offset)) {
                return syntax_fail(syntax, offset,
                                   _("brackets nest deeper than the limit of 4,096"));
            }
        } else if (op_kind(token) == OP_CLOSE) {
            if (!close_bracket(linker)) {
                return syntax_fail(syntax, offset, _("this ] has no [ before it"));
            }
        } else if (token_starts_half(token)) {
            start_repeat(linker, &syntax->groups[op_operand(token)],
                         op_kind(token) == MARK_BRACE_CLOSE);
        } else {
            end_repeat(linker);
        }
    }
    program->offsets[program->size] = (uint32_t)syntax->size;
    program->ops[program->size++] = op_make(OP_END, 0);
    return linker->body == 0 ||
           syntax_fail(syntax, program->offsets[linker->body - 1], _("this [ is never closed"));
}

bool syntax_link(struct syntax *syntax, struct program *program)
{
    const uint32_t count = syntax->tokens.size;
    struct linker linker = {
        .program = {.ops = syntax->tokens.ops, .offsets = syntax->tokens.offsets},
        .repeat_capacity = 2 * syntax->group_count + 1, /* Enough, unless groups were copied. */
        .repeat = PROGRAM_NO_REPEAT,
        .written = memory_new(count < WARRIOR_MAX_NESTING ? count : WARRIOR_MAX_NESTING,
                              sizeof(uint32_t))};
    linker.program.repeats = memory_new(linker.repeat_capacity, sizeof(struct repeat));
    syntax->tokens = (struct program){0};
    const bool ok = link_tokens(&linker, syntax, count);
    free(linker.written);
    *program = linker.program;
    return ok;
}
