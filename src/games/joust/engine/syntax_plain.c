/* Most of a hill's text is written by programs, and is plain: all ASCII, with each count against
 * its group, no group that runs once, and brackets that pair up without expansion. Such a text is
 * compiled in one pass, which notes no offsets and no roles. At anything else, faults included,
 * this gives up, and the other passes have the text.
 *
 * Such texts also say the same thing again and again. A plain group means the same wherever it
 * stands, so one that has been seen lately is copied, and not read. */
#include "games/joust/engine/syntax.h"

#include "games/joust/engine/linker.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define NOT_PLAIN UINT32_MAX

/* With a copy of the longest group within them, these depths are still within the limit. */
enum { MOST_GROUPS = 512, MOST_BRACKETS = 2048, LONGEST_COPY = 4096 };
static_assert(MOST_BRACKETS + LONGEST_COPY / 2 <= WARRIOR_MAX_NESTING,
              "nesting needs no other check");

enum { BYTES_FOR_A_REPEAT = 6, SEEN_BITS = 10 };

/* A group that has been compiled. They are kept by a hash of their first bytes. */
struct seen_group {
    uint32_t offset;
    uint32_t size; /* Of its text, with its count. 0 for none. */
    struct linked_group linked;
};

enum part { OUTSIDE, FIRST_HALF, BRACES, SECOND_HALF };

struct open_group {
    enum part part;
    uint32_t floor;          /* The brackets that this part must leave open. */
    uint32_t depth;          /* Those around the group. */
    struct seen_group *slot; /* Or NULL. */
    uint32_t first;          /* The repeat of its first half. */
    bool first_is_straight;
    /* The linker's as the group began, in case it is dropped. */
    uint32_t straight;
    int levels;
};

struct reader {
    struct linker linker;
    const char *text;
    const char *end;
    const char *next;
    uint32_t at;
    uint32_t depth; /* Of brackets. */
    struct open_group *group;
    struct seen_group *seen; /* NULL if the text is too short to gain by it. */
    uint32_t seen_since;     /* What was seen before this offset may have been dropped. */
};

static inline uint32_t read_count(struct reader *reader, uint32_t limit)
{
    const char *next = reader->next;
    if (*next != '*' && *next != '%') {
        return NOT_PLAIN;
    }
    const bool negative = *++next == '-';
    next += negative;
    uint32_t count = (uint32_t)(*next - '0');
    if (count > 9) {
        return NOT_PLAIN;
    }
    for (uint32_t digit; (digit = (uint32_t)(*++next - '0')) <= 9;) {
        count = count < limit ? count * 10 + digit : limit;
    }
    reader->next = next;
    return count >= limit || (negative && count > 0) ? limit : count;
}

static inline bool half_is_empty(const struct reader *reader)
{
    return reader->linker.repeats[reader->linker.repeat].start + 1 == reader->at;
}

static inline struct seen_group *slot_for(const struct reader *reader, const char *text)
{
    const uint64_t mixer = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t words[2];
    if (reader->seen == NULL || reader->end - text < (ptrdiff_t)sizeof words) {
        return NULL;
    }
    memcpy(words, text, sizeof words);
    return &reader->seen[(words[0] * mixer + words[1]) * mixer >> (64 - SEEN_BITS)];
}

static inline bool is_seen_at(const struct reader *reader, const struct seen_group *seen,
                              const char *text)
{
    return seen != NULL && seen->size > 0 && seen->offset >= reader->seen_since &&
           (size_t)(reader->end - text) >= seen->size &&
           text[seen->size - 1] == reader->text[seen->offset + seen->size - 1] &&
           (uint32_t)(text[seen->size] - '0') > 9 &&
           memcmp(text, reader->text + seen->offset, seen->size) == 0;
}

static inline void open_group(struct reader *reader)
{
    struct linker *linker = &reader->linker;
    const char *text = reader->next - 1;
    const uint32_t offset = (uint32_t)(text - reader->text);
    struct seen_group *slot = slot_for(reader, text);
    if (is_seen_at(reader, slot, text)) {
        linker_copy(linker, slot->linked, reader->at, offset);
        reader->at += slot->linked.op_count;
        reader->next = text + slot->size;
        return;
    }
    *++reader->group = (struct open_group){.part = FIRST_HALF,
                                           .floor = reader->depth,
                                           .depth = reader->depth,
                                           .slot = slot,
                                           .first = linker->repeat_count,
                                           .straight = linker->straight,
                                           .levels = linker->levels};
    linker_start_half(linker, reader->at++, offset, false);
}

static inline void remember(const struct reader *reader, const struct open_group *group)
{
    const struct repeat *first = &reader->linker.repeats[group->first];
    const uint32_t size = (uint32_t)(reader->next - reader->text) - first->offset;
    if (group->slot != NULL && size <= LONGEST_COPY) {
        *group->slot = (struct seen_group){first->offset,
                                           size,
                                           {first->start, reader->at - first->start, group->first,
                                            reader->linker.repeat_count - group->first}};
    }
}

/* These return false to give up. */

static inline bool open_brace(struct reader *reader)
{
    struct open_group *group = reader->group;
    if (group->part != FIRST_HALF || half_is_empty(reader)) {
        return false;
    }
    group->part = BRACES;
    group->floor = reader->depth;
    group->first_is_straight = linker_end_half(&reader->linker, reader->at++);
    return true;
}

static inline bool close_brace(struct reader *reader)
{
    struct open_group *group = reader->group;
    if (group->part != BRACES || reader->depth != group->floor) {
        return false;
    }
    group->part = SECOND_HALF;
    group->floor = group->depth;
    linker_start_half(&reader->linker, reader->at++, reader->linker.repeats[group->first].offset,
                      true);
    return true;
}

static inline bool close_group(struct reader *reader, uint32_t limit)
{
    struct linker *linker = &reader->linker;
    const struct open_group *group = reader->group;
    const uint32_t count = read_count(reader, limit);
    if ((group->part != FIRST_HALF && group->part != SECOND_HALF) ||
        reader->depth != group->floor || count == NOT_PLAIN || half_is_empty(reader)) {
        return false;
    }
    reader->group--;
    const uint32_t last = linker->repeat;
    const bool is_straight = linker_end_half(linker, reader->at++);
    if (count < 2) {
        reader->at = linker->repeats[last].start;
        linker->repeat_count = last;
        linker->straight = group->straight;
        linker->levels = group->levels;
        reader->seen_since = (uint32_t)(reader->next - reader->text);
        return count == 0 && group->part == FIRST_HALF;
    }
    linker_count(linker, last, is_straight, count);
    if (group->part == SECOND_HALF) {
        linker_count(linker, group->first, group->first_is_straight, count);
    }
    remember(reader, group);
    return true;
}

static inline bool read_text(struct reader *reader, const struct joust_rules *rules,
                             const struct open_group *deepest)
{
    /* One more than the kind, so that the other bytes can be left at 0. */
    static const uint8_t stays[UINT8_MAX + 1] = {
        ['+'] = OP_PLUS + 1, ['-'] = OP_MINUS + 1, ['.'] = OP_WAIT + 1};
    struct linker *linker = &reader->linker;
    for (bool goes_on = true; goes_on;) {
        uint8_t byte = 0;
        while (stays[byte = (uint8_t)*reader->next++] != 0) {
            linker->ops[reader->at++] = op_make(stays[byte] - 1U, 0);
        }
        if (byte == '[') {
            linker_open_bracket(linker, reader->at++);
            goes_on = reader->depth++ < MOST_BRACKETS;
        } else if (byte == ']') {
            if (reader->depth-- == reader->group->floor) {
                return false;
            }
            linker_close_bracket(linker, reader->at++);
        } else if (byte == '(') {
            open_group(reader);
            goes_on = reader->group != deepest;
        } else if (byte == ')') {
            goes_on = close_group(reader, rules->cycle_limit);
        } else if (byte == '>' || byte == '<') {
            linker->ops[reader->at++] = op_make(byte == '>' ? OP_ADVANCE : OP_RETREAT, 0);
            linker->straight = reader->at;
        } else if (byte == '{') {
            goes_on = open_brace(reader);
        } else if (byte == '}') {
            goes_on = close_brace(reader);
        } else if (byte == ',' && rules->comma_waits) {
            linker->ops[reader->at++] = op_make(OP_COMMA, 0);
        } else if (reader->next > reader->end) {
            return reader->depth == 0 && reader->group->part == OUTSIDE;
        } else {
            goes_on = byte < 0x80;
        }
    }
    return false;
}

bool syntax_compile_plain(const char *text, size_t size, const struct joust_rules *rules,
                          struct program *program)
{
    struct open_group groups[MOST_GROUPS + 1];
    groups[0] = (struct open_group){.part = OUTSIDE};
    struct op *ops = memory_grow(NULL, &(size_t){0}, size + 1, sizeof *ops);
    struct reader reader = {
        .linker = linker_make(ops, size / BYTES_FOR_A_REPEAT),
        .text = text,
        .end = text + size,
        .next = text,
        .seen = size > LONGEST_COPY ? memory_new(1 << SEEN_BITS, sizeof(struct seen_group)) : NULL,
        .group = groups};
    const bool is_plain = read_text(&reader, rules, &groups[MOST_GROUPS]);
    *program = linker_finish(&reader.linker, reader.at);
    free(reader.seen);
    if (!is_plain) {
        program_free(program);
    }
    return is_plain;
}
