/* A warrior, compiled for one rule set. It never changes, so threads may share it, and it lasts
 * until its last owner releases it. Offsets count bytes of its text, which is UTF-8. */
#ifndef GAMES_JOUST_ENGINE_WARRIOR_H
#define GAMES_JOUST_ENGINE_WARRIOR_H

#include "games/joust/engine/diagnostic.h"
#include "games/joust/engine/rules.h"

enum {
    WARRIOR_MAX_SIZE = 16 * 1024 * 1024, /* Of a file. */
    WARRIOR_MAX_NESTING = 4096,          /* Of groups, and of brackets as they are written. */
    WARRIOR_MAX_EXPANSION = 16000000,    /* Instructions in groups expanded for their brackets. */
    WARRIOR_HILL_EXPANSION = 32000000,   /* The same, in all the warriors of a hill. */
    WARRIOR_MAX_WARNINGS = 20,           /* Kept of each kind. */
};

/* What a byte of the text is. */
enum warrior_role {
    WARRIOR_COMMENT, /* Or part of a dropped group. */
    WARRIOR_INSTRUCTION,
    WARRIOR_ABBREVIATION, /* A parenthesis, a brace, or a count with its star. */
};

struct warrior;
struct program;

/* From a file's bytes, in any encoding that encoding_decode reads. NULL comes with an error. */
struct warrior *warrior_parse(const char *name, const void *bytes, size_t size,
                              const struct joust_rules *rules, struct diagnostic *error);

/* The same, taking the instructions that it expands from what is left of the hill's allowance. */
struct warrior *warrior_parse_for_hill(const char *name, const void *bytes, size_t size,
                                       const struct joust_rules *rules, size_t *allowance,
                                       struct diagnostic *error);

/* From UTF-8, such as an editor's text, or another warrior's to change its rules or name. */
struct warrior *warrior_from_text(const char *name, const char *text, size_t size,
                                  const struct joust_rules *rules, struct diagnostic *error);

/* Adds an owner, and returns its argument. */
struct warrior *warrior_retain(struct warrior *warrior);

/* Accepts NULL. */
void warrior_release(struct warrior *warrior);

/* Valid UTF-8, which may hold control characters. */
const char *warrior_name(const struct warrior *warrior);

const struct joust_rules *warrior_rules(const struct warrior *warrior);

/* There is a NUL after the text, and there may be some within it. */
const char *warrior_text(const struct warrior *warrior);
size_t warrior_text_size(const struct warrior *warrior);

enum warrior_role warrior_role(const struct warrior *warrior, size_t offset);

/* The first few of each kind, in the order of the text. */
const struct diagnostic *warrior_warnings(const struct warrior *warrior, size_t *count);

/* How many of a kind there are, kept or not. */
size_t warrior_warning_total(const struct warrior *warrior, enum diagnostic_kind kind);

/* For the engine's own use. */
const struct program *warrior_program(const struct warrior *warrior);
size_t warrior_op_offset(const struct warrior *warrior, uint32_t op);

#endif
