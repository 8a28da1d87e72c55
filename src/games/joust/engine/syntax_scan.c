#include "games/joust/engine/syntax.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct scanner {
    struct syntax *syntax;
    size_t at;
    size_t group_capacity;
    /* The ( and { that are open, innermost last. */
    struct token open[2 * WARRIOR_MAX_NESTING];
    size_t open_count;
    /* The groups that are open and not within their own braces. A { belongs to the last. */
    uint32_t repeating[WARRIOR_MAX_NESTING];
    size_t repeating_count;
    size_t nesting;
};

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static void warn(struct syntax_warnings *warnings, size_t offset)
{
    if (warnings->total < WARRIOR_MAX_WARNINGS) {
        warnings->offsets[warnings->total] = (uint32_t)offset;
    }
    warnings->total++;
}

/* What word processors and blogs make of - and of ... */
static bool is_lookalike(uint32_t character)
{
    return (character >= 0x2010 && character <= 0x2015) || character == 0x2026 ||
           character == 0x2212 || character == 0xFE58 || character == 0xFE63 || character == 0xFF0D;
}

static void skip_comment(struct scanner *scanner)
{
    struct syntax *syntax = scanner->syntax;
    const size_t start = scanner->at;
    if ((uint8_t)syntax->text[start] < 0x80) {
        scanner->at++;
    } else if (is_lookalike(utf8_next(syntax->text, syntax->size, &scanner->at))) {
        warn(&syntax->lookalikes, start);
    }
}

/* Skips what may stand around a star, and returns the byte that follows: NUL at the end. */
static char skip_filler(struct scanner *scanner)
{
    static const char meaningful[] = "*%0123456789+-<>[].,(){}";
    const struct syntax *syntax = scanner->syntax;
    while (scanner->at < syntax->size &&
           memchr(meaningful, syntax->text[scanner->at], sizeof meaningful - 1) == NULL) {
        skip_comment(scanner);
    }
    return syntax->text[scanner->at];
}

static void scan_count(struct scanner *scanner, struct group *group)
{
    const char *text = scanner->syntax->text;
    const char star = skip_filler(scanner);
    if (star != '*' && star != '%') {
        return;
    }
    group->star = (uint32_t)scanner->at++;
    const bool negative = skip_filler(scanner) == '-'; /* A sign even if no digit follows. */
    scanner->at += negative;

    const uint32_t limit = scanner->syntax->rules->cycle_limit;
    while (is_digit(text[scanner->at])) {
        const uint32_t count = group->count * 10 + (uint32_t)(text[scanner->at++] - '0');
        group->count = count > limit || (negative && count > 0) ? limit : count;
        group->end = (uint32_t)scanner->at;
    }
}

/* Takes the next byte as a token. */
static struct token take(struct scanner *scanner, unsigned kind, size_t group)
{
    const struct token token = {op_make(kind, group), (uint32_t)scanner->at++};
    scanner->syntax->tokens[scanner->syntax->token_count++] = token;
    return token;
}

static bool open_group(struct scanner *scanner)
{
    struct syntax *syntax = scanner->syntax;
    if (scanner->nesting++ == WARRIOR_MAX_NESTING) {
        return syntax_fail(syntax, scanner->at, "groups nest deeper than the limit of 4,096");
    }
    const size_t index = syntax->group_count++;
    syntax->groups =
        memory_grow(syntax->groups, &scanner->group_capacity, index + 1, sizeof(struct group));
    syntax->groups[index] = (struct group){.offset = (uint32_t)scanner->at};
    scanner->repeating[scanner->repeating_count++] = (uint32_t)index;
    scanner->open[scanner->open_count++] = take(scanner, MARK_GROUP_OPEN, index);
    return true;
}

static bool open_brace(struct scanner *scanner)
{
    struct syntax *syntax = scanner->syntax;
    if (scanner->repeating_count == 0) {
        return syntax_fail(syntax, scanner->at, "this { has no group to belong to");
    }
    const uint32_t index = scanner->repeating[--scanner->repeating_count];
    if (syntax->groups[index].has_braces) {
        return syntax_fail(syntax, scanner->at, "this group already has a pair of braces");
    }
    syntax->groups[index].has_braces = true;
    scanner->open[scanner->open_count++] = take(scanner, MARK_BRACE_OPEN, index);
    return true;
}

static bool fail_unclosed(struct scanner *scanner)
{
    const struct token open = scanner->open[scanner->open_count - 1];
    return syntax_fail(scanner->syntax, open.offset,
                       open.op.kind == MARK_GROUP_OPEN ? "this ( is never closed"
                                                       : "this { is never closed");
}

static bool close_brace(struct scanner *scanner)
{
    if (scanner->open_count == scanner->nesting) {
        return syntax_fail(scanner->syntax, scanner->at, "this } has no { before it");
    }
    const struct op open = scanner->open[scanner->open_count - 1].op;
    if (open.kind != MARK_BRACE_OPEN) {
        return fail_unclosed(scanner);
    }
    scanner->open_count--;
    scanner->repeating[scanner->repeating_count++] = open.operand;
    take(scanner, MARK_BRACE_CLOSE, open.operand);
    return true;
}

static bool close_group(struct scanner *scanner)
{
    if (scanner->open_count == 0) {
        return syntax_fail(scanner->syntax, scanner->at, "this ) has no ( before it");
    }
    const struct op open = scanner->open[scanner->open_count - 1].op;
    if (open.kind != MARK_GROUP_OPEN) {
        return fail_unclosed(scanner);
    }
    scanner->open_count--;
    scanner->repeating_count--;
    scanner->nesting--;
    take(scanner, MARK_GROUP_CLOSE, open.operand);
    scan_count(scanner, &scanner->syntax->groups[open.operand]);
    return true;
}

static bool scan_next(struct scanner *scanner)
{
    /* One more than the kind, so that the other bytes can be left at 0. */
    static const uint8_t instructions[UINT8_MAX + 1] = {
        ['+'] = OP_PLUS + 1, ['-'] = OP_MINUS + 1, ['>'] = OP_ADVANCE + 1, ['<'] = OP_RETREAT + 1,
        ['.'] = OP_WAIT + 1, ['['] = OP_OPEN + 1,  [']'] = OP_CLOSE + 1,
    };
    const uint8_t byte = (uint8_t)scanner->syntax->text[scanner->at];
    if (instructions[byte] > 0) {
        take(scanner, instructions[byte] - 1U, 0);
        return true;
    }
    switch (byte) {
    case '(':
        return open_group(scanner);
    case ')':
        return close_group(scanner);
    case '{':
        return open_brace(scanner);
    case '}':
        return close_brace(scanner);
    default:
        if (byte == ',' && scanner->syntax->rules->comma_waits) {
            take(scanner, OP_WAIT, 0);
        } else {
            skip_comment(scanner);
        }
        return true;
    }
}

bool syntax_scan(struct syntax *syntax)
{
    struct scanner *scanner = memory_new(1, sizeof *scanner);
    scanner->syntax = syntax;
    syntax->tokens = memory_new(syntax->size, sizeof(struct token));
    bool ok = true;
    while (ok && scanner->at < syntax->size) {
        ok = scan_next(scanner);
    }
    ok = ok && (scanner->open_count == 0 || fail_unclosed(scanner));
    free(scanner);
    return ok;
}

static void mark_count(const struct syntax *syntax, const struct group *group, uint8_t *roles)
{
    roles[group->star] = WARRIOR_ABBREVIATION;
    for (size_t at = group->end - 1; is_digit(syntax->text[at]) || syntax->text[at] == '-'; at--) {
        roles[at] = WARRIOR_ABBREVIATION;
    }
}

void syntax_prune(struct syntax *syntax, uint8_t *roles)
{
    size_t kept = 0;
    size_t dropping = 0; /* How many halves deep we are in what is dropped. */
    for (size_t i = 0; i < syntax->token_count; i++) {
        const struct token token = syntax->tokens[i];
        if (dropping > 0) {
            dropping += token_starts_half(token);
            dropping -= token_ends_half(token);
            continue;
        }
        if (token.op.kind < OP_END) {
            roles[token.offset] = WARRIOR_INSTRUCTION;
            syntax->tokens[kept++] = token;
            continue;
        }
        const struct group *group = &syntax->groups[token.op.operand];
        if (group->count == 0) {
            dropping = 1;
            if (group->end == 0 && token.op.kind == MARK_GROUP_OPEN) {
                warn(&syntax->missing_counts, token.offset);
            }
            continue;
        }
        roles[token.offset] = WARRIOR_ABBREVIATION;
        if (token.op.kind == MARK_GROUP_CLOSE) {
            mark_count(syntax, group, roles);
        }
        if (group->count > 1) {
            syntax->tokens[kept++] = token;
        }
    }
    syntax->token_count = kept;
}
