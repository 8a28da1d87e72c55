/* The compiler's working state, and its passes in order. Only warrior.c runs them.
 *
 * A group has one half, from ( to ), or two: from ( to {, and from } to ). Halves always nest, even
 * where one group's braces lie within another's, and each is repeated on its own. */
#ifndef GAMES_JOUST_ENGINE_SYNTAX_H
#define GAMES_JOUST_ENGINE_SYNTAX_H

#include "games/joust/engine/program.h"
#include "games/joust/engine/warrior.h"

/* A token is an op: an instruction, or one of these marks with the index of its group. */
enum mark { MARK_GROUP_OPEN = OP_REPEAT, MARK_BRACE_CLOSE, MARK_BRACE_OPEN, MARK_GROUP_CLOSE };

struct tokens {
    struct op *ops;
    uint32_t *offsets; /* Where each stands in the text. */
    uint32_t size;
};

struct group {
    uint32_t offset; /* Of its (. */
    uint32_t count;
    bool has_count;
    bool has_braces;
    bool expanded[2]; /* For each half. */
};

struct syntax_warnings {
    uint32_t offsets[WARRIOR_MAX_WARNINGS];
    size_t total;
};

struct syntax {
    const char *text;
    size_t size;
    const struct joust_rules *rules;
    struct tokens tokens; /* With room for one more. */
    uint8_t *roles;       /* An enum warrior_role for each byte. It starts as all comment. */
    struct group *groups;
    size_t group_count;
    bool prunes;      /* Some group runs once, or not at all. */
    bool tangled;     /* Some bracket may pair up across a parenthesis or a brace. */
    bool expands;     /* Some half is to be expanded, or is empty. */
    size_t allowance; /* How many more instructions expansion may make. */
    struct syntax_warnings lookalikes;
    struct syntax_warnings missing_counts;
    struct diagnostic *error;
};

/* Does the work of all the passes below, more quickly, but only for a plain text. That must have a
 * NUL after it. */
bool syntax_compile_plain(const char *text, size_t size, const struct joust_rules *rules,
                          struct program *program);

/* Reads the tokens and their roles, and pairs parentheses and braces. */
bool syntax_scan(struct syntax *syntax);

/* Removes what a count of 0 drops, which becomes comment, and the marks of groups that run once. */
void syntax_prune(struct syntax *syntax);

/* In a tangled text, finds the halves that must be expanded for their brackets to pair up. */
void syntax_balance(struct syntax *syntax);

/* Writes those halves out, and removes the empty ones. */
bool syntax_expand(struct syntax *syntax);

/* Turns the tokens into the program: pairs the brackets, and makes a repeat of each half. The
 * caller frees the program, even on failure. The offsets are then those of its ops. */
bool syntax_link(struct syntax *syntax, struct program *program);

static inline bool token_is_mark(struct op token)
{
    return op_kind(token) >= MARK_GROUP_OPEN;
}

static inline bool token_starts_half(struct op token)
{
    return op_kind(token) == MARK_GROUP_OPEN || op_kind(token) == MARK_BRACE_CLOSE;
}

static inline bool token_ends_half(struct op token)
{
    return op_kind(token) >= MARK_BRACE_OPEN;
}

static inline void syntax_warn(struct syntax_warnings *warnings, size_t offset)
{
    if (warnings->total < WARRIOR_MAX_WARNINGS) {
        warnings->offsets[warnings->total] = (uint32_t)offset;
    }
    warnings->total++;
}

static inline bool syntax_fail(struct syntax *syntax, size_t offset, const char *message)
{
    *syntax->error = diagnostic_at(DIAGNOSTIC_ERROR, syntax->text, syntax->size, offset, message);
    return false;
}

#endif
