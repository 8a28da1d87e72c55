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
static void start_half(struct emitter *emitter, struct token mark)
{
    const struct group *group = &emitter->syntax->groups[mark.op.operand];
    const bool expanded = group->expanded[mark.op.kind == MARK_BRACE_CLOSE];
    emitter->halves[emitter->half_count++] =
        (struct half){emitter->program->size, emitter->expanded, expanded};
    if (!expanded) {
        emit(emitter->program, op_make(OP_REPEAT, mark.op.operand), mark.offset);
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
    emitter->expanded = (uint32_t)total;
    reserve(emitter, length * group->count + emitter->syntax->token_count);
    for (uint32_t pass = 1; pass < group->count; pass++) {
        memcpy(program->ops + program->size, program->ops + half.start, length * sizeof(struct op));
        memcpy(program->offsets + program->size, program->offsets + half.start,
               length * sizeof(uint32_t));
        program->size += (uint32_t)length;
    }
    return true;
}

static bool end_half(struct emitter *emitter, struct token mark)
{
    struct program *program = emitter->program;
    const struct half half = emitter->halves[--emitter->half_count];
    if (half.expanded) {
        return expand(emitter, half, &emitter->syntax->groups[mark.op.operand]);
    }
    if (program->size == half.start + 1) {
        program->size--; /* It executes nothing, and must take no time however it is nested. */
    } else {
        emit(program, op_make(OP_NEXT_PASS, 0), mark.offset);
    }
    return true;
}

static bool emit_ops(struct emitter *emitter)
{
    const struct syntax *syntax = emitter->syntax;
    reserve(emitter, syntax->token_count + 1);
    for (size_t i = 0; i < syntax->token_count; i++) {
        const struct token token = syntax->tokens[i];
        if (token.op.kind < OP_END) {
            emit(emitter->program, token.op, token.offset);
        } else if (token_starts_half(token)) {
            start_half(emitter, token);
        } else if (!end_half(emitter, token)) {
            return false;
        }
    }
    emit(emitter->program, op_make(OP_END, 0), syntax->size);
    return true;
}

static void link_repeats(const struct syntax *syntax, struct program *program)
{
    size_t capacity = 0;
    uint32_t current = PROGRAM_NO_REPEAT;
    uint16_t level = 0;
    for (uint32_t at = 0; at < program->size; at++) {
        const struct op op = program->ops[at];
        if (op.kind == OP_REPEAT) {
            const struct group *group = &syntax->groups[op.operand];
            program->repeats = memory_grow(program->repeats, &capacity, program->repeat_count + 1,
                                           sizeof(struct repeat));
            program->repeats[program->repeat_count] = (struct repeat){
                .start = at,
                .count = group->count,
                .offset = group->offset,
                .parent = current,
                .level = level++,
                .counts_down = program->offsets[at] != group->offset,
            };
            current = program->repeat_count++;
            program->ops[at] = op_make(OP_REPEAT, current);
            program->levels = int_max(program->levels, level);
        } else if (op.kind == OP_NEXT_PASS) {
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
        if (program->ops[at].kind == OP_OPEN) {
            program->ops[at] = op_make(OP_OPEN, body);
            body = at + 1;
            if (offset >= unseen && nesting == WARRIOR_MAX_NESTING) {
                return syntax_fail(syntax, offset, "brackets nest deeper than the limit of 4,096");
            }
            if (offset >= unseen) {
                written[nesting++] = body;
                unseen = offset + 1;
            }
        } else if (program->ops[at].kind == OP_CLOSE) {
            if (body == 0) {
                return syntax_fail(syntax, offset, "this ] has no [ before it");
            }
            nesting -= nesting > 0 && written[nesting - 1] == body;
            struct op *open = &program->ops[body - 1];
            program->ops[at] = op_make(OP_CLOSE, body);
            body = open->operand;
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
    free(emitter);
    if (ok) {
        link_repeats(syntax, program);
    }
    return ok;
}
