#include "games/joust/engine/syntax.h"

/* The token that ends the half which starts at `at`. */
static uint32_t end_of_half(const struct program *tokens, uint32_t at)
{
    for (int depth = 1; depth > 0;) {
        at++;
        depth += token_starts_half(tokens->ops[at]) - token_ends_half(tokens->ops[at]);
    }
    return at;
}

static void mark_count(const char *text, const struct group *group, uint8_t *roles)
{
    roles[group->star] = WARRIOR_ABBREVIATION;
    for (size_t at = group->end - 1; (text[at] >= '0' && text[at] <= '9') || text[at] == '-';
         at--) {
        roles[at] = WARRIOR_ABBREVIATION;
    }
}

void syntax_prune(struct syntax *syntax, uint8_t *roles)
{
    const struct program tokens = syntax->tokens;
    uint32_t kept = 0;
    for (uint32_t at = 0; at < tokens.size; at++) {
        const struct op token = tokens.ops[at];
        const uint32_t offset = tokens.offsets[at];
        if (op_kind(token) < OP_END) {
            roles[offset] = WARRIOR_INSTRUCTION;
            tokens.ops[kept] = token;
            tokens.offsets[kept++] = offset;
            continue;
        }
        const struct group *group = &syntax->groups[op_operand(token)];
        if (group->count == 0) {
            if (group->end == 0 && op_kind(token) == MARK_GROUP_OPEN) {
                syntax_warn(&syntax->missing_counts, offset);
            }
            at = end_of_half(&tokens, at);
            continue;
        }
        roles[offset] = WARRIOR_ABBREVIATION;
        if (op_kind(token) == MARK_GROUP_CLOSE) {
            mark_count(syntax->text, group, roles);
        }
        if (group->count > 1) {
            tokens.ops[kept] = token;
            tokens.offsets[kept++] = offset;
        }
    }
    syntax->tokens.size = kept;
}
