#include "core/base/ini_value.h"

#include "core/base/encoding.h"
#include "core/base/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NO_BREAK_SPACE = 0xA0, HEXADECIMAL = 16, BYTE_ESCAPE_SIZE = sizeof "\\xNN" - 1 };

static const struct quotes {
    const char *open;
    const char *close;
    bool escapes;
} quotes[] = {{"\"", "\"", true}, {"'", "'", false}, {"“", "”", false}, {"‘", "’", false}};

static size_t size_of(struct ini_span span)
{
    return (size_t)(span.end - span.start);
}

static bool starts_with(struct ini_span span, const char *text)
{
    return size_of(span) >= strlen(text) && memcmp(span.start, text, strlen(text)) == 0;
}

/* Moves past the first character, and says whether it was a blank. */
static bool take_blank(struct ini_span *span)
{
    size_t size = 0;
    const uint32_t character = utf8_next(span->start, size_of(*span), &size);
    const bool latin_1_blank = (uint8_t)span->start[0] == NO_BREAK_SPACE;
    span->start += size;
    return character == ' ' || character == '\t' || character == NO_BREAK_SPACE || latin_1_blank ||
           (character >= 0x2000 && character <= 0x200B) || character == 0x202F ||
           character == 0x3000 || character == 0xFEFF;
}

static struct ini_span skip_blanks(struct ini_span span)
{
    for (struct ini_span next = span; next.start < next.end && take_blank(&next);) {
        span = next;
    }
    return span;
}

struct ini_span ini_value_trim(struct ini_span span)
{
    span = skip_blanks(span);
    struct ini_span trimmed = {span.start, span.start};
    while (span.start < span.end) {
        if (!take_blank(&span)) {
            trimmed.end = span.start;
        }
    }
    return trimmed;
}

static struct ini_span bare_value(struct ini_span rest)
{
    struct ini_span value = rest;
    for (bool after_blank = true; rest.start < rest.end; after_blank = take_blank(&rest)) {
        if (*rest.start == ';' || (*rest.start == '#' && after_blank)) {
            break;
        }
    }
    value.end = rest.start;
    return ini_value_trim(value);
}

/* Appends what an escape at the start of the span stands for, and returns its size, or 0. */
static size_t read_escape(struct ini_span span, struct buffer *out)
{
    const char *at = span.start;
    if (starts_with(span, "\\\"") || starts_with(span, "\\\\")) {
        buffer_append(out, at + 1, 1);
        return 2;
    }
    if (size_of(span) < BYTE_ESCAPE_SIZE || !starts_with(span, "\\x") ||
        !isxdigit((unsigned char)at[2]) || !isxdigit((unsigned char)at[3])) {
        return 0;
    }
    const char byte = (char)strtol((const char[]){at[2], at[3], '\0'}, NULL, HEXADECIMAL);
    if (byte == '\0') {
        return 0;
    }
    buffer_append(out, &byte, 1);
    return BYTE_ESCAPE_SIZE;
}

/* Returns the end of the closing quote, or NULL if that is not what ends the value. */
static const char *read_quoted(struct ini_span rest, const struct quotes *kind, bool escapes,
                               struct buffer *out)
{
    for (rest.start += strlen(kind->open); rest.start < rest.end;) {
        if (starts_with(rest, kind->close)) {
            const char *end = rest.start + strlen(kind->close);
            const struct ini_span after = skip_blanks((struct ini_span){end, rest.end});
            if (after.start == after.end || *after.start == ';' || *after.start == '#') {
                return end;
            }
        }
        const size_t escape = escapes ? read_escape(rest, out) : 0;
        rest.start += escape;
        if (escape == 0) {
            buffer_append(out, rest.start++, 1);
        }
    }
    return NULL;
}

static struct ini_span read_bytes(struct ini_span rest, struct buffer *out)
{
    rest = skip_blanks(rest);
    const size_t size = out->size;
    for (const struct quotes *kind = quotes; kind < quotes + COUNT_OF(quotes); kind++) {
        /* The second try is for a value that ends in a backslash. */
        for (int escapes = kind->escapes; escapes >= 0 && starts_with(rest, kind->open);
             escapes--) {
            const char *end = read_quoted(rest, kind, escapes != 0, out);
            if (end != NULL) {
                return (struct ini_span){rest.start, end};
            }
            buffer_resize(out, size);
        }
    }
    const struct ini_span value = bare_value(rest);
    buffer_append(out, value.start, size_of(value));
    return value;
}

/* The arcade writes UTF-8 into a file of any encoding, so each value is decoded by itself. */
struct ini_span ini_value_read(struct ini_span rest, struct buffer *out)
{
    const size_t size = out->size;
    const struct ini_span value = read_bytes(rest, out);
    if (!utf8_is_valid(value.start, size_of(value))) {
        struct buffer text = {0};
        encoding_decode(&text, value.start, size_of(value));
        buffer_resize(out, size);
        read_bytes((struct ini_span){text.data, text.data + text.size}, out);
        buffer_free(&text);
    }
    return value;
}

void ini_value_write(const char *value, struct buffer *out)
{
    const struct ini_span whole = {value, value + strlen(value)};
    bool bare = value[0] != '\0' && size_of(bare_value(whole)) == size_of(whole);
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        bare = bare && !starts_with(whole, quotes[i].open);
    }
    struct buffer escaped = {0};
    for (size_t at = 0; at < size_of(whole);) {
        const char *first = value + at;
        const uint32_t character = utf8_next(value, size_of(whole), &at);
        const int size = (int)(value + at - first);
        if (character < ' ' || (character == UTF8_REPLACEMENT && size == 1)) {
            buffer_printf(&escaped, "\\x%02X", (unsigned)(uint8_t)*first);
            bare = false;
        } else {
            const bool special = character == '"' || character == '\\';
            buffer_printf(&escaped, "%s%.*s", special ? "\\" : "", size, first);
        }
    }
    if (bare) {
        buffer_printf(out, "%s", value);
    } else {
        buffer_printf(out, "\"%s\"", buffer_text(&escaped));
    }
    buffer_free(&escaped);
}
