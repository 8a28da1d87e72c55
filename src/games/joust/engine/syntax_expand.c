#include "games/joust/engine/syntax.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct half {
    uint32_t start;           /* Its first op. */
    uint32_t expanded_before; /* The expander's count when it started. */
    bool expanded;
};

struct expander {
    struct syntax *syntax;
    struct tokens tokens;
    size_t op_capacity;
    size_t offset_capacity;
    uint32_t expanded; /* Ops in the halves expanded so far. */
    struct half halves[WARRIOR_MAX_NESTING];
    size_t half_count;
};

static void reserve(struct expander *expander, size_t more)
{
    struct tokens *out = &expander->tokens;
    const size_t needed = out->size + more;
    out->ops = memory_grow(out->ops, &expander->op_capacity, needed, sizeof(struct op));
    out->offsets = memory_grow(out->offsets, &expander->offset_capacity, needed, sizeof(uint32_t));
}

static void emit(struct tokens *out, struct op op, size_t offset)
{
    out->ops[out->size] = op;
    out->offsets[out->size++] = (uint32_t)offset;
}

static void start_half(struct expander *expander, struct op mark, uint32_t offset)
{
    const struct group *group = &expander->syntax->groups[op_operand(mark)];
    const bool expanded = group->expanded[op_kind(mark) == MARK_BRACE_CLOSE];
    expander->halves[expander->half_count++] =
        (struct half){expander->tokens.size, expander->expanded, expanded};
    if (!expanded) {
        emit(&expander->tokens, mark, offset);
    }
}

static bool expand(struct expander *expander, struct half half, const struct group *group)
{
    struct tokens *out = &expander->tokens;
    const size_t length = out->size - half.start;
    const uint64_t total = half.expanded_before + (uint64_t)length * group->count;
    if (total > WARRIOR_MAX_EXPANSION) {
        return syntax_fail(expander->syntax, group->offset,
                           _("this group's brackets pair up only once it is expanded, which passes "
                             "the limit of 16 million instructions"));
    }
    if (total > expander->syntax->allowance) {
        return syntax_fail(expander->syntax, group->offset,
                           _("this group's brackets pair up only once it is expanded, which passes "
                             "the limit of 32 million instructions for a whole hill"));
    }
    expander->expanded = (uint32_t)total;
    reserve(expander, length * group->count + expander->syntax->tokens.size + 1);
    for (uint32_t pass = 1; pass < group->count; pass++) {
        memcpy(out->ops + out->size, out->ops + half.start, length * sizeof(struct op));
        memcpy(out->offsets + out->size, out->offsets + half.start, length * sizeof(uint32_t));
        out->size += (uint32_t)length;
    }
    return true;
}

static bool end_half(struct expander *expander, struct op mark, uint32_t offset)
{
    struct tokens *out = &expander->tokens;
    const struct half half = expander->halves[--expander->half_count];
    if (half.expanded) {
        return expand(expander, half, &expander->syntax->groups[op_operand(mark)]);
    }
    if (out->size == half.start + 1) {
        out->size--; /* It executes nothing, and must take no time however it is nested. */
    } else {
        emit(out, mark, offset);
    }
    return true;
}

static bool copy_tokens(struct expander *expander)
{
    const struct tokens tokens = expander->syntax->tokens;
    reserve(expander, tokens.size + 1);
    for (uint32_t i = 0; i < tokens.size; i++) {
        const struct op token = tokens.ops[i];
        if (!token_is_mark(token)) {
            emit(&expander->tokens, token, tokens.offsets[i]);
        } else if (token_starts_half(token)) {
            start_half(expander, token, tokens.offsets[i]);
        } else if (!end_half(expander, token, tokens.offsets[i])) {
            return false;
        }
    }
    return true;
}

bool syntax_expand(struct syntax *syntax)
{
    struct expander *expander = memory_new(1, sizeof *expander);
    expander->syntax = syntax;
    const bool ok = copy_tokens(expander);
    syntax->allowance -= expander->expanded;
    free(syntax->tokens.ops);
    free(syntax->tokens.offsets);
    syntax->tokens = expander->tokens;
    free(expander);
    return ok;
}
