#include "core/base/encoding.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* No character takes more than so many times the bytes in one encoding that it does in another. */
enum { MOST_GROWTH = 3 };

enum { UTF16_UNIT = 2 };

static const char utf8_mark[] = "\xEF\xBB\xBF";

static const struct {
    const char *name;
    const char *mark; /* Some editors put UTF-8's before a file that is not valid as that. */
} kinds[] = {
    [ENCODING_UTF8] = {"UTF-8", utf8_mark},
    [ENCODING_UTF16_LE] = {"UTF-16LE", "\xFF\xFE"},
    [ENCODING_UTF16_BE] = {"UTF-16BE", "\xFE\xFF"},
    [ENCODING_WINDOWS_1252] = {"WINDOWS-1252", utf8_mark},
    [ENCODING_LATIN_1] = {"ISO-8859-1", utf8_mark},
};

static iconv_t open_converter(enum encoding_kind to, enum encoding_kind from)
{
    iconv_t converter = iconv_open(kinds[to].name, kinds[from].name);
    if ((intptr_t)converter == -1) {
        fprintf(stderr, "this system's iconv cannot convert %s to %s\n", kinds[from].name,
                kinds[to].name);
        abort();
    }
    return converter;
}

/* Appends the bytes in the other encoding, with U+FFFD for each unit of UTF-16 that is no
 * character. Any other fault ends it. Returns whether there was none. */
static bool convert(struct buffer *out, enum encoding_kind to, enum encoding_kind from,
                    const char *bytes, size_t size)
{
    iconv_t converter = open_converter(to, from);
    char *in = NULL;
    memcpy(&in, &bytes, sizeof in); /* iconv asks for no const, though it only reads. */
    char *converted = memory_new(size + 1, MOST_GROWTH);
    bool exact = true;
    while (size > 0) {
        char *end = converted;
        size_t room = MOST_GROWTH * size;
        exact = iconv(converter, &in, &size, &end, &room) == 0 && exact;
        buffer_append(out, converted, (size_t)(end - converted));
        if (size == 0 || !encoding_is_utf16((struct encoding){.kind = from})) {
            break;
        }
        utf8_append(out, UTF8_REPLACEMENT);
        in += UTF16_UNIT;
        size -= UTF16_UNIT;
    }
    free(converted);
    iconv_close(converter);
    return exact;
}

/* How many units are ASCII characters, or 0 if the bytes are not plainly UTF-16 in that order. */
static size_t ascii_in_utf16(const uint8_t *bytes, size_t size, bool big_endian)
{
    /* A stray NUL in 8-bit text can pass for one such character, but not for several in a row. */
    enum { CONVINCING_RUN = 3 };
    size_t count = 0;
    size_t run = 0;
    bool convincing = false;
    for (size_t at = 0; at + UTF16_UNIT <= size; at += UTF16_UNIT) {
        const uint8_t low = bytes[at + big_endian];
        const uint8_t high = bytes[at + !big_endian];
        if (high == 0 && low == 0) {
            return 0;
        }
        run = high == 0 && low <= INT8_MAX ? run + 1 : 0;
        count += run > 0;
        convincing = convincing || run == CONVINCING_RUN;
    }
    return convincing || UTF16_UNIT * count == size ? count : 0;
}

static bool has_mark(const void *bytes, size_t size, enum encoding_kind kind)
{
    const char *mark = kinds[kind].mark;
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* Libraries differ on the five bytes that Windows-1252 leaves out, so none is asked about them. */
static enum encoding_kind kind_of_bytes(const char *bytes, size_t size)
{
    if (utf8_is_valid(bytes, size)) {
        return ENCODING_UTF8;
    }
    for (const char *unused = "\x81\x8D\x8F\x90\x9D"; *unused != '\0'; unused++) {
        if (memchr(bytes, *unused, size) != NULL) {
            return ENCODING_LATIN_1;
        }
    }
    return ENCODING_WINDOWS_1252;
}

struct encoding encoding_of(const void *bytes, size_t size)
{
    for (enum encoding_kind kind = ENCODING_UTF16_LE; kind <= ENCODING_UTF16_BE; kind++) {
        if (has_mark(bytes, size, kind)) {
            return (struct encoding){kind, true};
        }
    }
    const bool marked = has_mark(bytes, size, ENCODING_UTF8);
    if (!marked && size > 0 && memchr(bytes, 0, size) != NULL) {
        const size_t little = ascii_in_utf16(bytes, size, false);
        const size_t big = ascii_in_utf16(bytes, size, true);
        if (little > 0 || big > 0) {
            return (struct encoding){big > little ? ENCODING_UTF16_BE : ENCODING_UTF16_LE, false};
        }
    }
    return (struct encoding){kind_of_bytes(bytes, size), marked};
}

bool encoding_is_utf16(struct encoding encoding)
{
    return encoding.kind == ENCODING_UTF16_LE || encoding.kind == ENCODING_UTF16_BE;
}

/* A file's bytes, less its mark and any half of a unit. */
struct body {
    const char *bytes;
    size_t size;
};

static struct body body_of(const void *bytes, size_t size, struct encoding encoding)
{
    const size_t mark = encoding.marked ? strlen(kinds[encoding.kind].mark) : 0;
    const size_t odd = encoding_is_utf16(encoding) ? size % UTF16_UNIT : 0;
    return (struct body){size > 0 ? (const char *)bytes + mark : "", size - mark - odd};
}

void encoding_decode(struct buffer *out, const void *bytes, size_t size)
{
    const struct encoding encoding = encoding_of(bytes, size);
    const struct body body = body_of(bytes, size, encoding);
    const bool plain = encoding.kind == ENCODING_UTF8;
    buffer_append(out, body.bytes, plain ? body.size : 0);
    if (!plain) {
        convert(out, ENCODING_UTF8, encoding.kind, body.bytes, body.size);
    }
}

static size_t next_replacement(const struct buffer *units, size_t at, enum encoding_kind kind)
{
    const char *replacement = kind == ENCODING_UTF16_LE ? "\xFD\xFF" : "\xFF\xFD";
    while (at < units->size && memcmp(units->data + at, replacement, UTF16_UNIT) != 0) {
        at += UTF16_UNIT;
    }
    return at;
}

/* Each U+FFFD in the units becomes what the original had for its own, in order. */
static void put_damage_back(struct buffer *units, const struct buffer *original,
                            struct encoding encoding)
{
    const struct body old = body_of(original->data, original->size, encoding);
    struct buffer text = {0};
    struct buffer mended = {0}; /* Unit for unit with the original. */
    encoding_decode(&text, original->data, original->size);
    convert(&mended, encoding.kind, ENCODING_UTF8, text.data, text.size);
    for (size_t to = 0, from = 0;
         (to = next_replacement(units, to, encoding.kind)) < units->size &&
         (from = next_replacement(&mended, from, encoding.kind)) < mended.size;
         to += UTF16_UNIT, from += UTF16_UNIT) {
        memcpy(units->data + to, old.bytes + from, UTF16_UNIT);
    }
    buffer_append(units, old.bytes + old.size, original->size % UTF16_UNIT);
    buffer_free(&mended);
    buffer_free(&text);
}

void encoding_encode(struct buffer *out, const struct buffer *original, const char *text,
                     size_t size)
{
    struct encoding encoding = encoding_of(original->data, original->size);
    struct buffer body = {0};
    if (encoding.kind == ENCODING_UTF8 ||
        !convert(&body, encoding.kind, ENCODING_UTF8, text, size)) {
        encoding.kind = ENCODING_UTF8;
        buffer_splice(&body, 0, body.size, text, size);
    } else if (encoding_is_utf16(encoding)) {
        put_damage_back(&body, original, encoding);
    }
    if (encoding.marked || (encoding_is_utf16(encoding) &&
                            encoding_of(buffer_text(&body), body.size).kind != encoding.kind)) {
        buffer_printf(out, "%s", kinds[encoding.kind].mark);
    }
    buffer_append(out, buffer_text(&body), body.size);
    buffer_free(&body);
}
