#include "games/joust/engine/syntax.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct opener {
    uint32_t token;
    int depth; /* Of the brackets around it. */
};

struct scanner {
    struct syntax *syntax;
    size_t at;
    size_t group_capacity;
    int depth; /* Of brackets. */
    /* The ( and { that are open, innermost last. The first entry stands for the top level. */
    struct opener *open;
    size_t open_count;
    /* The groups that are open and not within their own braces. A { belongs to the last. */
    uint32_t *repeating;
    size_t repeating_count;
    size_t nesting;
};

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* What word processors and blogs make of - and of ... */
static bool is_lookalike(uint32_t character)
{
    return (character >= 0x2010 && character <= 0x2015) || character == 0x2026 ||
           character == 0x2212 || character == 0xFE58 || character == 0xFE63 || character == 0xFF0D;
}

static inline void skip_comment(struct scanner *scanner)
{
    struct syntax *syntax = scanner->syntax;
    const size_t start = scanner->at;
    if ((uint8_t)syntax->text[start] < 0x80) {
        scanner->at++;
    } else if (is_lookalike(utf8_next(syntax->text, syntax->size, &scanner->at))) {
        syntax_warn(&syntax->lookalikes, start);
    }
}

/* Skips what may stand around a star, and returns the byte that follows: NUL at the end. */
static inline char skip_filler(struct scanner *scanner)
{
    const struct syntax *syntax = scanner->syntax;
    for (; scanner->at < syntax->size; skip_comment(scanner)) {
        const char byte = syntax->text[scanner->at];
        if (byte == '*' || byte == '%' || is_digit(byte) ||
            (byte != '\0' && strchr("+-<>[].,(){}", byte))) {
            return byte;
        }
    }
    return '\0';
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

/* Takes the next byte as a token, and returns the token's index. */
static uint32_t take(struct scanner *scanner, unsigned kind, size_t group)
{
    struct program *tokens = &scanner->syntax->tokens;
    tokens->ops[tokens->size] = op_make(kind, group);
    tokens->offsets[tokens->size] = (uint32_t)scanner->at++;
    return tokens->size++;
}

static void push_opener(struct scanner *scanner, enum mark mark, size_t group)
{
    scanner->open[++scanner->open_count] =
        (struct opener){take(scanner, mark, group), scanner->depth};
}

static void pop_opener(struct scanner *scanner)
{
    scanner->syntax->tangled |= scanner->depth != scanner->open[scanner->open_count--].depth;
}

static struct op innermost_open(const struct scanner *scanner)
{
    return scanner->syntax->tokens.ops[scanner->open[scanner->open_count].token];
}

static bool open_group(struct scanner *scanner)
{
    struct syntax *syntax = scanner->syntax;
    if (scanner->nesting++ == WARRIOR_MAX_NESTING) {
        return syntax_fail(syntax, scanner->at, _("groups nest deeper than the limit of 4,096"));
    }
    const size_t index = syntax->group_count++;
    syntax->groups =
        memory_grow(syntax->groups, &scanner->group_capacity, index + 1, sizeof(struct group));
    syntax->groups[index] = (struct group){.offset = (uint32_t)scanner->at};
    scanner->repeating[scanner->repeating_count++] = (uint32_t)index;
    push_opener(scanner, MARK_GROUP_OPEN, index);
    return true;
}

static bool open_brace(struct scanner *scanner)
{
    struct syntax *syntax = scanner->syntax;
    if (scanner->repeating_count == 0) {
        return syntax_fail(syntax, scanner->at, _("this { has no group to belong to"));
    }
    const uint32_t index = scanner->repeating[--scanner->repeating_count];
    if (syntax->groups[index].has_braces) {
        return syntax_fail(syntax, scanner->at, _("this group already has a pair of braces"));
    }
    syntax->groups[index].has_braces = true;
    push_opener(scanner, MARK_BRACE_OPEN, index);
    return true;
}

static bool fail_unclosed(struct scanner *scanner)
{
    struct syntax *syntax = scanner->syntax;
    return syntax_fail(syntax, syntax->tokens.offsets[scanner->open[scanner->open_count].token],
                       op_kind(innermost_open(scanner)) == MARK_GROUP_OPEN
                           ? _("this ( is never closed")
                           : _("this { is never closed"));
}

static bool close_brace(struct scanner *scanner)
{
    if (scanner->open_count == scanner->nesting) {
        return syntax_fail(scanner->syntax, scanner->at, _("this } has no { before it"));
    }
    const struct op open = innermost_open(scanner);
    if (op_kind(open) != MARK_BRACE_OPEN) {
        return fail_unclosed(scanner);
    }
    pop_opener(scanner);
    scanner->repeating[scanner->repeating_count++] = op_operand(open);
    take(scanner, MARK_BRACE_CLOSE, op_operand(open));
    return true;
}

static bool close_group(struct scanner *scanner)
{
    if (scanner->open_count == 0) {
        return syntax_fail(scanner->syntax, scanner->at, _("this ) has no ( before it"));
    }
    const struct op open = innermost_open(scanner);
    if (op_kind(open) != MARK_GROUP_OPEN) {
        return fail_unclosed(scanner);
    }
    pop_opener(scanner);
    scanner->repeating_count--;
    scanner->nesting--;
    take(scanner, MARK_GROUP_CLOSE, op_operand(open));
    scan_count(scanner, &scanner->syntax->groups[op_operand(open)]);
    return true;
}

/* Takes a run of instructions, which is most of any large warrior. The text's NUL ends it. */
static void take_instructions(struct scanner *scanner)
{
    /* One more than the kind, so that the other bytes can be left at 0. */
    static const uint8_t kinds[UINT8_MAX + 1] = {
        ['+'] = OP_PLUS + 1, ['-'] = OP_MINUS + 1, ['>'] = OP_ADVANCE + 1, ['<'] = OP_RETREAT + 1,
        ['.'] = OP_WAIT + 1, ['['] = OP_OPEN + 1,  [']'] = OP_CLOSE + 1,
    };
    const uint8_t *text = (const uint8_t *)scanner->syntax->text;
    struct program tokens = scanner->syntax->tokens;
    static const int8_t deepens[OP_CLOSE + 2] = {[OP_OPEN + 1] = 1, [OP_CLOSE + 1] = -1};
    size_t at = scanner->at;
    int depth = scanner->depth;
    int lowest = depth;
    for (unsigned kind; (kind = kinds[text[at]]) > 0; at++) {
        tokens.ops[tokens.size] = op_make(kind - 1, 0);
        tokens.offsets[tokens.size++] = (uint32_t)at;
        depth += deepens[kind];
        lowest = int_min(lowest, depth);
    }
    scanner->depth = depth;
    scanner->syntax->tangled |= lowest < scanner->open[scanner->open_count].depth;
    scanner->at = at;
    scanner->syntax->tokens.size = tokens.size;
}

static bool scan_other(struct scanner *scanner)
{
    const char byte = scanner->syntax->text[scanner->at];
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
            take(scanner, OP_COMMA, 0);
        } else {
            skip_comment(scanner);
        }
        return true;
    }
}

bool syntax_scan(struct syntax *syntax)
{
    /* No text can open more than it has bytes, and most are far shorter than the limits. */
    const size_t deepest =
        (syntax->size < WARRIOR_MAX_NESTING ? syntax->size : WARRIOR_MAX_NESTING);
    struct scanner *scanner =
        &(struct scanner){.syntax = syntax,
                          .open = memory_new(2 * deepest + 1, sizeof(struct opener)),
                          .repeating = memory_new(deepest, sizeof(uint32_t))};
    syntax->tokens.ops = memory_new(syntax->size + 1, sizeof(struct op));
    syntax->tokens.offsets = memory_new(syntax->size + 1, sizeof(uint32_t));
    bool ok = true;
    while (ok && scanner->at < syntax->size) {
        take_instructions(scanner);
        ok = scanner->at == syntax->size || scan_other(scanner);
    }
    ok = ok && (scanner->open_count == 0 || fail_unclosed(scanner));
    free(scanner->open);
    free(scanner->repeating);
    return ok;
}
