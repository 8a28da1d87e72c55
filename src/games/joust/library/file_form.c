#include "games/joust/library/file_form.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <stdlib.h>
#include <string.h>

/* The text is matched with the original twice, in order: by lines, for their ends, and by the
 * characters past ASCII, whose bytes cannot be told from the character alone. Each search goes at
 * most this far ahead. What it does not find is written as most of the file is. */
enum { LOOKAHEAD = 256 };

enum { LAST_ASCII = 0x7F, LAST_UTF16_UNIT = 0xFFFF, SURROGATE_BITS = 10 };
enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00 };

/* A character past ASCII, and where its bytes are in the original. */
struct spelling {
    uint32_t character;
    uint32_t start;
    uint32_t size;
};

struct line {
    uint32_t start; /* In the decoded original. */
    uint32_t size;  /* Without its end. */
};

struct form {
    const struct buffer *original;
    enum utf8_encoding encoding;
    bool legacy; /* Most characters past ASCII take one byte. */
    struct buffer decoded;
    struct spelling *spellings;
    size_t spelling_count;
    size_t next_spelling;
    struct line *lines; /* Those that have an end. */
    size_t line_count;
    size_t next_line;
    bool after_cr; /* The last line written ended in a lone CR. */
};

static void list_spellings(struct form *form, size_t mark_size)
{
    const struct buffer *decoded = &form->decoded;
    size_t capacity = 0;
    size_t single_bytes = 0;
    size_t raw = mark_size;
    for (size_t at = 0; at < decoded->size;) {
        const size_t start = at;
        const uint32_t character = utf8_next(decoded->data, decoded->size, &at);
        size_t size = at - start;
        if (form->encoding != UTF8_PLAIN) {
            size = character > LAST_UTF16_UNIT ? 4 : 2;
        } else if (raw + size > form->original->size ||
                   memcmp(form->original->data + raw, decoded->data + start, size) != 0) {
            size = 1;
            single_bytes++;
        }
        if (character > LAST_ASCII) {
            const struct spelling spelling = {character, (uint32_t)raw, (uint32_t)size};
            form->spellings =
                memory_grow(form->spellings, &capacity, form->spelling_count + 1, sizeof spelling);
            form->spellings[form->spelling_count++] = spelling;
        }
        raw += size;
    }
    form->legacy = 2 * single_bytes > form->spelling_count;
}

static void list_lines(struct form *form)
{
    const char *text = form->decoded.data;
    size_t capacity = 0;
    size_t start = 0;
    for (size_t at = 0; at < form->decoded.size; at++) {
        if (text[at] == '\n' || text[at] == '\r') {
            const struct line line = {(uint32_t)start, (uint32_t)(at - start)};
            form->lines = memory_grow(form->lines, &capacity, form->line_count + 1, sizeof line);
            form->lines[form->line_count++] = line;
            at += text[at] == '\r' && text[at + 1] == '\n';
            start = at + 1;
        }
    }
}

/* The end that this line had, or else that of the line in whose place it stands. */
static const char *line_end(struct form *form, const char *text, size_t size)
{
    if (form->line_count == 0) {
        return "\n";
    }
    size_t found = form->next_line < form->line_count ? form->next_line : form->line_count - 1;
    const size_t reach = form->next_line + (size > 0 ? LOOKAHEAD : 1);
    for (size_t i = form->next_line; i < reach && i < form->line_count; i++) {
        const struct line *line = &form->lines[i];
        if (line->size == size && memcmp(form->decoded.data + line->start, text, size) == 0) {
            found = i;
            form->next_line = i + 1;
            break;
        }
    }
    const char *end = form->decoded.data + form->lines[found].start + form->lines[found].size;
    if (end[0] == '\n') {
        return "\n";
    }
    return end[1] == '\n' ? "\r\n" : "\r";
}

static bool put_as_before(struct form *form, struct buffer *out, uint32_t character)
{
    const size_t reach = form->next_spelling + LOOKAHEAD;
    for (size_t i = form->next_spelling; i < reach && i < form->spelling_count; i++) {
        if (form->spellings[i].character == character) {
            buffer_append(out, form->original->data + form->spellings[i].start,
                          form->spellings[i].size);
            form->next_spelling = i + 1;
            return true;
        }
    }
    return false;
}

/* False if no single byte is read as that character. */
static bool put_legacy(struct buffer *out, uint32_t character)
{
    struct buffer read = {0};
    bool found = false;
    for (unsigned value = LAST_ASCII + 1; value <= UINT8_MAX && !found; value++) {
        const uint8_t byte = (uint8_t)value;
        size_t at = read.size;
        utf8_from_file(&read, &byte, 1);
        found = utf8_next(read.data, read.size, &at) == character;
        buffer_append(out, &byte, found);
    }
    buffer_free(&read);
    return found;
}

static void put_utf16_unit(struct buffer *out, uint32_t unit, enum utf8_encoding encoding)
{
    const uint8_t high = (uint8_t)(unit >> 8);
    const uint8_t low = (uint8_t)unit;
    buffer_append(out, encoding == UTF8_UTF16_BE ? (uint8_t[]){high, low} : (uint8_t[]){low, high},
                  2);
}

static void put_utf16(struct buffer *out, uint32_t character, enum utf8_encoding encoding)
{
    if (character > LAST_UTF16_UNIT) {
        character -= LAST_UTF16_UNIT + 1;
        put_utf16_unit(out, HIGH_SURROGATE + (character >> SURROGATE_BITS), encoding);
        character = LOW_SURROGATE + character % (1U << SURROGATE_BITS);
    }
    put_utf16_unit(out, character, encoding);
}

static void put_text(struct form *form, struct buffer *out, const char *text, size_t size)
{
    for (size_t at = 0; at < size;) {
        const uint32_t character = utf8_next(text, size, &at);
        if (character > LAST_ASCII && put_as_before(form, out, character)) {
            continue;
        }
        if (form->encoding != UTF8_PLAIN) {
            put_utf16(out, character, form->encoding);
        } else if (character <= LAST_ASCII || !form->legacy || !put_legacy(out, character)) {
            utf8_append(out, character);
        }
    }
}

struct buffer file_form_encode(const struct buffer *original, const struct buffer *text)
{
    size_t mark_size = 0;
    struct form form = {original,
                        .encoding = utf8_detect(buffer_text(original), original->size, &mark_size)};
    utf8_from_file(&form.decoded, buffer_text(original), original->size);
    list_spellings(&form, mark_size);
    list_lines(&form);

    struct buffer out = {0};
    buffer_append(&out, buffer_text(original), mark_size);
    for (size_t at = 0; at < text->size;) {
        const char *line = text->data + at;
        const char *newline = memchr(line, '\n', text->size - at);
        const size_t size = newline != NULL ? (size_t)(newline - line) : text->size - at;
        put_text(&form, &out, line, size);
        if (newline != NULL) {
            const char *end = line_end(&form, line, size);
            /* An empty line's LF must not join the CR before it into one line end. */
            end = size == 0 && form.after_cr && end[0] == '\n' ? "\r" : end;
            form.after_cr = strcmp(end, "\r") == 0;
            put_text(&form, &out, end, strlen(end));
        }
        at += size + 1;
    }
    buffer_free(&form.decoded);
    free(form.spellings);
    free(form.lines);
    return out;
}
