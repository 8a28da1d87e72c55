#include "games/joust/engine/warrior.h"

#include "core/base/encoding.h"
#include "core/base/memory.h"
#include "games/joust/engine/syntax.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What joins a program to its text. Playing needs none of it. */
struct source_map {
    uint32_t *offsets;
    uint8_t *roles;
};

/* For a plain text it is empty until the map is asked for, on whichever thread. */
struct map_slot {
    struct source_map *_Atomic map;
};

struct warrior {
    atomic_int owners;
    const struct joust_rules *rules;
    struct buffer name;
    struct buffer text;
    struct map_slot *slot;
    struct diagnostic *warnings;
    size_t warning_count;
    size_t warning_totals[DIAGNOSTIC_NO_COUNT + 1];
    struct program program;
};

static struct diagnostic describe(const struct buffer *text, enum diagnostic_kind kind,
                                  size_t offset)
{
    if (kind == DIAGNOSTIC_NO_COUNT) {
        return diagnostic_at(
            kind, text->data, text->size, offset,
            _("this group has no count, so it is dropped; add *0 if it is a remark"));
    }
    char message[DIAGNOSTIC_MESSAGE_SIZE];
    size_t end = offset;
    const uint32_t character = utf8_next(text->data, text->size, &end);
    snprintf(message, sizeof message,
             character == 0x2026 ? _("this typographic ellipsis (U+%04X) is a comment, not an "
                                     "instruction; did you mean '...'?")
                                 : _("this typographic dash (U+%04X) is a comment, not an "
                                     "instruction; did you mean '-'?"),
             (unsigned)character);
    return diagnostic_at(kind, text->data, text->size, offset, message);
}

static void keep_warnings(struct warrior *warrior, enum diagnostic_kind kind,
                          const struct syntax_warnings *found)
{
    size_t capacity = warrior->warning_count;
    warrior->warning_totals[kind] = found->total;
    for (size_t i = 0; i < found->total && i < WARRIOR_MAX_WARNINGS; i++) {
        warrior->warnings = memory_grow(warrior->warnings, &capacity, warrior->warning_count + 1,
                                        sizeof(struct diagnostic));
        size_t place = warrior->warning_count++;
        for (; place > 0 && warrior->warnings[place - 1].offset > found->offsets[i]; place--) {
            warrior->warnings[place] = warrior->warnings[place - 1];
        }
        warrior->warnings[place] = describe(&warrior->text, kind, found->offsets[i]);
    }
}

static void source_map_free(struct source_map *map)
{
    if (map != NULL) {
        free(map->offsets);
        free(map->roles);
        free(map);
    }
}

/* The caller gives the allowance and the error, and frees the program and the map whatever happens.
 */
static bool run_passes(const struct warrior *warrior, struct syntax *syntax,
                       struct program *program, struct source_map *map)
{
    syntax->text = warrior->text.data;
    syntax->size = warrior->text.size;
    syntax->rules = warrior->rules;
    syntax->roles = map->roles = memory_new(syntax->size, 1);
    bool ok = syntax_scan(syntax);
    if (ok) {
        if (syntax->prunes) {
            syntax_prune(syntax);
        }
        if (syntax->tangled) {
            syntax_balance(syntax);
        }
        ok = (!syntax->expands || syntax_expand(syntax)) && syntax_link(syntax, program);
    }
    map->offsets = syntax->tokens.offsets;
    free(syntax->tokens.ops);
    free(syntax->groups);
    return ok;
}

static bool compile(struct warrior *warrior, size_t *allowance, struct diagnostic *error)
{
    if (syntax_compile_plain(warrior->text.data, warrior->text.size, warrior->rules,
                             &warrior->program)) {
        return true;
    }
    struct syntax syntax = {.allowance = *allowance, .error = error};
    warrior->slot->map = memory_new(1, sizeof(struct source_map));
    if (!run_passes(warrior, &syntax, &warrior->program, warrior->slot->map)) {
        return false;
    }
    *allowance = syntax.allowance;
    keep_warnings(warrior, DIAGNOSTIC_LOOKALIKE, &syntax.lookalikes);
    keep_warnings(warrior, DIAGNOSTIC_NO_COUNT, &syntax.missing_counts);
    return true;
}

/* Threads that ask at once each make one, and the first is kept. */
static const struct source_map *source_map_of(const struct warrior *warrior)
{
    struct source_map *kept = warrior->slot->map;
    if (kept != NULL) {
        return kept;
    }
    struct source_map *map = memory_new(1, sizeof *map);
    struct diagnostic never;
    struct program same = {0};
    run_passes(warrior, &(struct syntax){.error = &never}, &same, map);
    assert(same.size == warrior->program.size);
    program_free(&same);
    if (atomic_compare_exchange_strong(&warrior->slot->map, &kept, map)) {
        return map;
    }
    source_map_free(map);
    return kept;
}

/* Takes over the text. */
static struct warrior *make(const char *name, struct buffer text, const struct joust_rules *rules,
                            size_t *allowance, struct diagnostic *error)
{
    struct warrior *warrior = memory_new(1, sizeof *warrior);
    atomic_init(&warrior->owners, 1);
    warrior->rules = rules;
    encoding_decode(&warrior->name, name, strlen(name));
    warrior->text = text;
    warrior->slot = memory_new(1, sizeof *warrior->slot);
    if (!compile(warrior, allowance, error)) {
        warrior_release(warrior);
        return NULL;
    }
    return warrior;
}

static bool within_limit(size_t size, struct diagnostic *error)
{
    if (size > WARRIOR_MAX_SIZE) {
        *error = diagnostic_of_file(_("larger than the limit of 16 MiB"));
    }
    return size <= WARRIOR_MAX_SIZE;
}

struct warrior *warrior_parse(const char *name, const void *bytes, size_t size,
                              const struct joust_rules *rules, struct diagnostic *error)
{
    size_t allowance = WARRIOR_MAX_EXPANSION;
    return warrior_parse_for_hill(name, bytes, size, rules, &allowance, error);
}

struct warrior *warrior_parse_for_hill(const char *name, const void *bytes, size_t size,
                                       const struct joust_rules *rules, size_t *allowance,
                                       struct diagnostic *error)
{
    if (!within_limit(size, error)) {
        return NULL;
    }
    struct buffer text = {0};
    encoding_decode(&text, bytes, size);
    return make(name, text, rules, allowance, error);
}

struct warrior *warrior_from_text(const char *name, const char *text, size_t size,
                                  const struct joust_rules *rules, struct diagnostic *error)
{
    /* The text of a file that was within the limit may be longer in bytes, but not in characters.
     */
    if (size > WARRIOR_MAX_SIZE && !within_limit(utf8_length(text, size), error)) {
        return NULL;
    }
    struct buffer copy = {0};
    buffer_append(&copy, text, size);
    size_t allowance = WARRIOR_MAX_EXPANSION;
    return make(name, copy, rules, &allowance, error);
}

struct warrior *warrior_retain(struct warrior *warrior)
{
    atomic_fetch_add(&warrior->owners, 1);
    return warrior;
}

void warrior_release(struct warrior *warrior)
{
    if (warrior == NULL || atomic_fetch_sub(&warrior->owners, 1) > 1) {
        return;
    }
    buffer_free(&warrior->name);
    buffer_free(&warrior->text);
    source_map_free(warrior->slot->map);
    free(warrior->slot);
    free(warrior->warnings);
    program_free(&warrior->program);
    free(warrior);
}

const char *warrior_name(const struct warrior *warrior)
{
    return warrior->name.data;
}

const struct joust_rules *warrior_rules(const struct warrior *warrior)
{
    return warrior->rules;
}

const char *warrior_text(const struct warrior *warrior)
{
    return warrior->text.data;
}

size_t warrior_text_size(const struct warrior *warrior)
{
    return warrior->text.size;
}

enum warrior_role warrior_role(const struct warrior *warrior, size_t offset)
{
    assert(offset < warrior->text.size);
    return source_map_of(warrior)->roles[offset];
}

const struct diagnostic *warrior_warnings(const struct warrior *warrior, size_t *count)
{
    *count = warrior->warning_count;
    return warrior->warnings;
}

size_t warrior_warning_total(const struct warrior *warrior, enum diagnostic_kind kind)
{
    return warrior->warning_totals[kind];
}

const struct program *warrior_program(const struct warrior *warrior)
{
    return &warrior->program;
}

size_t warrior_op_offset(const struct warrior *warrior, uint32_t op)
{
    return source_map_of(warrior)->offsets[op];
}
