#include "games/joust/engine/syntax.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct half {
    uint32_t start;           /* Its first op. */
    uint32_t expanded_before; /* The emitter's count when it started. */
    bool expanded;
};

struct emitter {
    struct syntax *syntax;
    struct program *program;
    size_t op_capacity;
    size_t offset_capacity;
    uint32_t expanded; /* Ops in the halves expanded so far. */
    struct half halves[WARRIOR_MAX_NESTING];
    size_t half_count;
};

static void reserve(struct emitter *emitter, size_t more)
{
    struct program *program = emitter->program;
    const size_t needed = program->size + more;
    program->ops = memory_grow(program->ops, &emitter->op_capacity, needed, sizeof(struct op));
    program->offsets =
        memory_grow(program->offsets, &emitter->offset_capacity, needed, sizeof(uint32_t));
}

static void emit(struct program *program, struct op op, size_t offset)
{
    program->ops[program->size] = op;
    program->offsets[program->size++] = (uint32_t)offset;
}

/* Until the program is linked, the operand of an OP_REPEAT is its group. */
static void start_half(struct emitter *emitter, struct op mark, uint32_t offset)
{
    const struct group *group = &emitter->syntax->groups[op_operand(mark)];
    const bool expanded = group->expanded[op_kind(mark) == MARK_BRACE_CLOSE];
    emitter->halves[emitter->half_count++] =
        (struct half){emitter->program->size, emitter->expanded, expanded};
    if (!expanded) {
        emit(emitter->program, op_make(OP_REPEAT, op_operand(mark)), offset);
    }
}

static bool expand(struct emitter *emitter, struct half half, const struct group *group)
{
    struct program *program = emitter->program;
    const size_t length = program->size - half.start;
    const uint64_t total = half.expanded_before + (uint64_t)length * group->count;
    if (total > WARRIOR_MAX_EXPANSION) {
        return syntax_fail(emitter->syntax, group->offset,
                           "this group's brackets pair up only once it is expanded, which passes "
                           "the limit of 16 million instructions");
    }
    if (total > emitter->syntax->allowance) {
        return syntax_fail(emitter->syntax, group->offset,
                           "this group's brackets pair up only once it is expanded, which passes "
                           "the limit of 32 million instructions for a whole hill");
    }
    emitter->expanded = (uint32_t)total;
    reserve(emitter, length * group->count + emitter->syntax->tokens.size);
    for (uint32_t pass = 1; pass < group->count; pass++) {
        memcpy(program->ops + program->size, program->ops + half.start, length * sizeof(struct op));
        memcpy(program->offsets + program->size, program->offsets + half.start,
               length * sizeof(uint32_t));
        program->size += (uint32_t)length;
    }
    return true;
}

static bool end_half(struct emitter *emitter, struct op mark, uint32_t offset)
{
    struct program *program = emitter->program;
    const struct half half = emitter->halves[--emitter->half_count];
    if (half.expanded) {
        return expand(emitter, half, &emitter->syntax->groups[op_operand(mark)]);
    }
    if (program->size == half.start + 1) {
        program->size--; /* It executes nothing, and must take no time however it is nested. */
    } else {
        emit(program, op_make(OP_NEXT_PASS, 0), offset);
    }
    return true;
}

static bool emit_ops(struct emitter *emitter)
{
    struct syntax *syntax = emitter->syntax;
    struct program *program = emitter->program;
    const struct program tokens = syntax->tokens;
    if (syntax->expands) {
        reserve(emitter, tokens.size + 1);
    } else {
        /* Each token gives at most one op, so writing never overtakes reading. */
        *program = (struct program){.ops = tokens.ops, .offsets = tokens.offsets};
        syntax->tokens = (struct program){0};
    }
    for (uint32_t i = 0; i < tokens.size; i++) {
        const struct op token = tokens.ops[i];
        if (op_kind(token) < OP_END) {
            emit(program, token, tokens.offsets[i]);
        } else if (token_starts_half(token)) {
            start_half(emitter, token, tokens.offsets[i]);
        } else if (!end_half(emitter, token, tokens.offsets[i])) {
            return false;
        }
    }
    emit(program, op_make(OP_END, 0), syntax->size);
    return true;
}

static struct repeat make_repeat(const struct group *group, bool second_half)
{
    const int32_t highest = (int32_t)group->count - 1;
    return (struct repeat){.offset = group->offset,
                           .first = second_half ? highest : 0,
                           .last = second_half ? 0 : highest,
                           .step = second_half ? -1 : 1};
}

static void link_repeats(const struct syntax *syntax, struct program *program)
{
    /* Enough, unless expansion has copied groups. */
    size_t capacity = 0;
    program->repeats = memory_grow(NULL, &capacity, 2 * syntax->group_count, sizeof(struct repeat));
    uint32_t current = PROGRAM_NO_REPEAT;
    uint16_t level = 0;
    for (uint32_t at = 0; at < program->size; at++) {
        const struct op op = program->ops[at];
        if (op_kind(op) == OP_REPEAT) {
            const struct group *group = &syntax->groups[op_operand(op)];
            struct repeat repeat = make_repeat(group, program->offsets[at] != group->offset);
            repeat.start = at;
            repeat.parent = current;
            repeat.level = level++;
            current = program->repeat_count++;
            program->repeats = memory_grow(program->repeats, &capacity, current + 1, sizeof repeat);
            program->repeats[current] = repeat;
            program->ops[at] = op_make(OP_REPEAT, current);
            program->levels = int_max(program->levels, level);
        } else if (op_kind(op) == OP_NEXT_PASS) {
            program->ops[at] = op_make(OP_NEXT_PASS, current);
            program->repeats[current].end = at;
            current = program->repeats[current].parent;
            level--;
        }
    }
}

/* The open brackets form a stack through their operands: each holds the place after the one before
 * it, or 0. Copies made by expansion are not brackets "as written", so they add nothing to the
 * nesting: `written` lists the open ones that do. */
static bool link_brackets(struct syntax *syntax, struct program *program)
{
    uint32_t written[WARRIOR_MAX_NESTING];
    size_t nesting = 0;
    uint32_t unseen = 0; /* No bracket so far stands at this offset or later. */
    uint32_t body = 0;   /* The op after the innermost open bracket. */
    for (uint32_t at = 0; at < program->size; at++) {
        const uint32_t offset = program->offsets[at];
        if (op_kind(program->ops[at]) == OP_OPEN) {
            program->ops[at] = op_make(OP_OPEN, body);
            body = at + 1;
            if (offset >= unseen && nesting == WARRIOR_MAX_NESTING) {
                return syntax_fail(syntax, offset, "brackets nest deeper than the limit of 4,096");
            }
            if (offset >= unseen) {
                written[nesting++] = body;
                unseen = offset + 1;
            }
        } else if (op_kind(program->ops[at]) == OP_CLOSE) {
            if (body == 0) {
                return syntax_fail(syntax, offset, "this ] has no [ before it");
            }
            nesting -= nesting > 0 && written[nesting - 1] == body;
            struct op *open = &program->ops[body - 1];
            program->ops[at] = op_make(OP_CLOSE, body);
            body = op_operand(*open);
            *open = op_make(OP_OPEN, at + 1);
        }
    }
    return body == 0 || syntax_fail(syntax, program->offsets[body - 1], "this [ is never closed");
}

bool syntax_emit(struct syntax *syntax, struct program *program)
{
    struct emitter *emitter = memory_new(1, sizeof *emitter);
    emitter->syntax = syntax;
    emitter->program = program;
    const bool ok = emit_ops(emitter) && link_brackets(syntax, program);
    const size_t expanded = emitter->expanded;
    free(emitter);
    if (ok) {
        syntax->allowance -= expanded;
        link_repeats(syntax, program);
    }
    return ok;
}
