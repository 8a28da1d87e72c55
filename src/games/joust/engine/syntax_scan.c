#include "games/joust/engine/syntax.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct opener {
    uint32_t token;
    int depth; /* Of the brackets around it. */
};

/* It has copies of what it uses most, so that they can stay in registers. */
struct scanner {
    struct syntax *syntax;
    const char *text;
    uint8_t *roles;
    struct op *ops;
    uint32_t *offsets;
    uint32_t count; /* Of tokens. */
    uint32_t at;
    size_t group_capacity;
    int depth; /* Of brackets. */
    /* The innermost ( or { that is open. The first of the stack stands for the top level. */
    struct opener *open;
    size_t open_braces;
    /* The groups that are open and not within their own braces. A { belongs to the last. */
    uint32_t *repeating;
    size_t repeating_count;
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

/* Returns the offset after the character. */
static inline uint32_t skip_comment(struct syntax *syntax, uint32_t at)
{
    if ((uint8_t)syntax->text[at] < 0x80) {
        return at + 1;
    }
    size_t end = at;
    if (is_lookalike(utf8_next(syntax->text, syntax->size, &end))) {
        syntax_warn(&syntax->lookalikes, at);
    }
    return (uint32_t)end;
}

static uint32_t skip_filler(struct syntax *syntax, uint32_t at)
{
    for (; at < syntax->size; at = skip_comment(syntax, at)) {
        const char byte = syntax->text[at];
        if (is_digit(byte) || (byte != '\0' && strchr("*%+-<>[].,(){}", byte))) {
            break;
        }
    }
    return at;
}

static bool is_star(char byte)
{
    return byte == '*' || byte == '%';
}

/* Takes the next byte as part of a count. */
static inline char take_count(struct scanner *scanner)
{
    scanner->roles[scanner->at] = WARRIOR_ABBREVIATION;
    return scanner->text[scanner->at++];
}

static inline void scan_count(struct scanner *scanner, struct group *group)
{
    const char *text = scanner->text;
    if (!is_star(text[scanner->at])) {
        scanner->at = skip_filler(scanner->syntax, scanner->at);
        if (!is_star(text[scanner->at])) {
            return;
        }
    }
    take_count(scanner);
    bool negative = false;
    if (!is_digit(text[scanner->at])) {
        scanner->at = skip_filler(scanner->syntax, scanner->at);
        negative = text[scanner->at] == '-';
        if (negative) {
            take_count(scanner); /* A sign even if no digit follows. */
        }
    }
    const uint32_t limit = scanner->syntax->rules->cycle_limit;
    uint32_t count = 0;
    group->has_count = is_digit(text[scanner->at]);
    while (is_digit(text[scanner->at])) {
        count = count * 10 + (uint32_t)(take_count(scanner) - '0');
        count = count < limit ? count : limit;
    }
    group->count = negative && count > 0 ? limit : count;
}

/* Takes the next byte as a token. */
static inline void take(struct scanner *scanner, unsigned kind, size_t group)
{
    scanner->roles[scanner->at] =
        kind < MARK_GROUP_OPEN ? WARRIOR_INSTRUCTION : WARRIOR_ABBREVIATION;
    scanner->ops[scanner->count] = op_make(kind, group);
    scanner->offsets[scanner->count++] = scanner->at++;
}

static inline void push_opener(struct scanner *scanner, enum mark mark, size_t group)
{
    *++scanner->open = (struct opener){scanner->count, scanner->depth};
    take(scanner, mark, group);
}

static inline void pop_opener(struct scanner *scanner, enum mark mark, size_t group)
{
    if (scanner->depth != scanner->open->depth) {
        scanner->syntax->tangled = true;
    }
    scanner->open--;
    take(scanner, mark, group);
}

/* As a half ends. */
static inline void note_empty_half(struct scanner *scanner)
{
    if (token_starts_half(scanner->ops[scanner->count - 1])) {
        scanner->syntax->expands = true;
    }
}

/* A group is either repeating or within its braces. */
static inline size_t open_groups(const struct scanner *scanner)
{
    return scanner->repeating_count + scanner->open_braces;
}

static inline bool open_group(struct scanner *scanner)
{
    struct syntax *syntax = scanner->syntax;
    if (open_groups(scanner) == WARRIOR_MAX_NESTING) {
        return syntax_fail(syntax, scanner->at, _("groups nest deeper than the limit of 4,096"));
    }
    const size_t index = syntax->group_count++;
    if (index == scanner->group_capacity) {
        size_t capacity = index;
        syntax->groups = memory_grow(syntax->groups, &capacity, index + 1, sizeof(struct group));
        scanner->group_capacity = capacity;
    }
    syntax->groups[index] = (struct group){.offset = scanner->at};
    scanner->repeating[scanner->repeating_count++] = (uint32_t)index;
    push_opener(scanner, MARK_GROUP_OPEN, index);
    return true;
}

static inline bool open_brace(struct scanner *scanner)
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
    scanner->open_braces++;
    note_empty_half(scanner);
    push_opener(scanner, MARK_BRACE_OPEN, index);
    return true;
}

static bool fail_unclosed(struct syntax *syntax, uint32_t token)
{
    return syntax_fail(syntax, syntax->tokens.offsets[token],
                       op_kind(syntax->tokens.ops[token]) == MARK_GROUP_OPEN
                           ? _("this ( is never closed")
                           : _("this { is never closed"));
}

static inline bool close_brace(struct scanner *scanner)
{
    if (scanner->open_braces == 0) {
        return syntax_fail(scanner->syntax, scanner->at, _("this } has no { before it"));
    }
    const struct op open = scanner->ops[scanner->open->token];
    if (op_kind(open) != MARK_BRACE_OPEN) {
        return fail_unclosed(scanner->syntax, scanner->open->token);
    }
    scanner->open_braces--;
    scanner->repeating[scanner->repeating_count++] = op_operand(open);
    pop_opener(scanner, MARK_BRACE_CLOSE, op_operand(open));
    return true;
}

static inline bool close_group(struct scanner *scanner)
{
    if (open_groups(scanner) == 0) {
        return syntax_fail(scanner->syntax, scanner->at, _("this ) has no ( before it"));
    }
    const struct op open = scanner->ops[scanner->open->token];
    if (op_kind(open) != MARK_GROUP_OPEN) {
        return fail_unclosed(scanner->syntax, scanner->open->token);
    }
    struct group *group = &scanner->syntax->groups[op_operand(open)];
    scanner->repeating_count--;
    note_empty_half(scanner);
    pop_opener(scanner, MARK_GROUP_CLOSE, op_operand(open));
    scan_count(scanner, group);
    if (group->count <= 1) {
        scanner->syntax->prunes = true;
    }
    return true;
}

/* Takes a run of the instructions that are not brackets, which is most of any large warrior. */
static inline void take_plain(struct scanner *scanner)
{
    /* One more than the kind, so that the other bytes can be left at 0. */
    static const uint8_t kinds[UINT8_MAX + 1] = {
        ['+'] = OP_PLUS + 1,    ['-'] = OP_MINUS + 1, ['>'] = OP_ADVANCE + 1,
        ['<'] = OP_RETREAT + 1, ['.'] = OP_WAIT + 1,
    };
    for (unsigned kind; (kind = kinds[(uint8_t)scanner->text[scanner->at]]) > 0;) {
        scanner->roles[scanner->at] = WARRIOR_INSTRUCTION;
        scanner->ops[scanner->count] = op_make(kind - 1, 0);
        scanner->offsets[scanner->count++] = scanner->at++;
    }
}

static inline bool scan_tokens(struct scanner *scanner)
{
    struct syntax *syntax = scanner->syntax;
    for (bool ok = true; ok;) {
        take_plain(scanner);
        const char byte = scanner->text[scanner->at];
        if (byte == '[') {
            scanner->depth++;
            take(scanner, OP_OPEN, 0);
        } else if (byte == ']') {
            if (scanner->depth-- <= scanner->open->depth) {
                syntax->tangled = true;
            }
            take(scanner, OP_CLOSE, 0);
        } else if (byte == '(') {
            ok = open_group(scanner);
        } else if (byte == ')') {
            ok = close_group(scanner);
        } else if (byte == '{') {
            ok = open_brace(scanner);
        } else if (byte == '}') {
            ok = close_brace(scanner);
        } else if (byte == ',' && syntax->rules->comma_waits) {
            take(scanner, OP_COMMA, 0);
        } else if (scanner->at < syntax->size) {
            scanner->at = skip_comment(syntax, scanner->at);
        } else {
            return open_groups(scanner) == 0 || fail_unclosed(syntax, scanner->open->token);
        }
    }
    return false;
}

bool syntax_scan(struct syntax *syntax)
{
    /* No text can open more than it has bytes, and most are far shorter than the limits. */
    const size_t deepest =
        (syntax->size < WARRIOR_MAX_NESTING ? syntax->size : WARRIOR_MAX_NESTING);
    struct opener *openers = memory_new(2 * deepest + 1, sizeof *openers);
    syntax->tokens.ops = memory_new(syntax->size + 1, sizeof(struct op));
    syntax->tokens.offsets = memory_new(syntax->size + 1, sizeof(uint32_t));
    struct scanner scanner = {.syntax = syntax,
                              .text = syntax->text,
                              .roles = syntax->roles,
                              .ops = syntax->tokens.ops,
                              .offsets = syntax->tokens.offsets,
                              .open = openers,
                              .repeating = memory_new(deepest, sizeof(uint32_t))};
    const bool ok = scan_tokens(&scanner);
    syntax->tokens.size = scanner.count;
    free(openers);
    free(scanner.repeating);
    return ok;
}
