#include "games/joust/engine/syntax.h"

#include <string.h>

/* The token that ends the half which starts at `at`. */
static uint32_t end_of_half(const struct tokens *tokens, uint32_t at)
{
    for (int depth = 1; depth > 0;) {
        at++;
        depth += token_starts_half(tokens->ops[at]) - token_ends_half(tokens->ops[at]);
    }
    return at;
}

void syntax_prune(struct syntax *syntax)
{
    const struct tokens tokens = syntax->tokens;
    uint32_t kept = 0;
    syntax->expands = false;
    tokens.offsets[tokens.size] = (uint32_t)syntax->size;
    for (uint32_t at = 0; at < tokens.size; at++) {
        const struct op token = tokens.ops[at];
        const uint32_t offset = tokens.offsets[at];
        if (!token_is_mark(token) || syntax->groups[op_operand(token)].count > 1) {
            if (token_ends_half(token) && token_starts_half(tokens.ops[kept - 1])) {
                syntax->expands = true;
            }
            tokens.ops[kept] = token;
            tokens.offsets[kept++] = offset;
        } else if (syntax->groups[op_operand(token)].count == 0) {
            if (!syntax->groups[op_operand(token)].has_count && op_kind(token) == MARK_GROUP_OPEN) {
                syntax_warn(&syntax->missing_counts, offset);
            }
            at = end_of_half(&tokens, at);
            memset(syntax->roles + offset, WARRIOR_COMMENT, tokens.offsets[at + 1] - offset);
        }
    }
    syntax->tokens.size = kept;
}
