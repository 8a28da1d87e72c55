#include "games/joust/engine/syntax.h"

#include "games/joust/engine/linker.h"

#include <stdlib.h>

/* Copies made by expansion do not count toward the limit on nesting, so only the bodies of the
 * other open brackets are listed here, after a 0. A bracket is a copy if it stands before `unseen`
 * in the text. */
struct written {
    uint32_t *bodies;
    size_t nesting;
    uint32_t unseen;
};

static inline bool note_bracket(struct written *written, uint32_t body, uint32_t offset)
{
    if (offset >= written->unseen) {
        if (written->nesting == WARRIOR_MAX_NESTING) {
            return false;
        }
        written->bodies[++written->nesting] = body;
        written->unseen = offset + 1;
    }
    return true;
}

/* Each token gives one op, which is written over it. */
static inline bool link_tokens(struct linker *linker, struct written *written,
                               struct syntax *syntax)
{
    const uint32_t *offsets = syntax->tokens.offsets;
    for (uint32_t at = 0;; at++) {
        while (op_kind(linker->ops[at]) < OP_OPEN) {
            at++;
        }
        const struct op token = linker->ops[at];
        if (op_kind(token) == OP_OPEN) {
            linker_open_bracket(linker, at);
            if (!note_bracket(written, linker->body, offsets[at])) {
                return syntax_fail(syntax, offsets[at],
                                   _("brackets nest deeper than the limit of 4,096"));
            }
        } else if (token_ends_half(token)) {
            const uint32_t index = linker->repeat;
            linker_count(linker, index, linker_end_half(linker, at),
                         syntax->groups[op_operand(token)].count);
        } else if (token_starts_half(token)) {
            linker_start_half(linker, at, syntax->groups[op_operand(token)].offset,
                              op_kind(token) == MARK_BRACE_CLOSE);
        } else if (op_kind(token) == OP_CLOSE) {
            if (linker->body == 0) {
                return syntax_fail(syntax, offsets[at], _("this ] has no [ before it"));
            }
            written->nesting -= written->bodies[written->nesting] == linker->body;
            linker_close_bracket(linker, at);
        } else if (op_kind(token) == OP_END) {
            return linker->body == 0 ||
                   syntax_fail(syntax, offsets[linker->body - 1], _("this [ is never closed"));
        } else {
            linker->straight = at + 1;
        }
    }
}

bool syntax_link(struct syntax *syntax, struct program *program)
{
    const struct tokens tokens = syntax->tokens;
    const size_t deepest = tokens.size < WARRIOR_MAX_NESTING ? tokens.size : WARRIOR_MAX_NESTING;
    /* Enough repeats, unless groups were copied. */
    struct linker linker = linker_make(tokens.ops, 2 * syntax->group_count);
    struct written written = {.bodies = memory_new(deepest + 1, sizeof(uint32_t))};
    tokens.ops[tokens.size] = op_make(OP_END, 0);
    tokens.offsets[tokens.size] = (uint32_t)syntax->size;
    const bool ok = link_tokens(&linker, &written, syntax);
    free(written.bodies);
    *program = linker_finish(&linker, tokens.size);
    syntax->tokens.ops = NULL;
    return ok;
}
