#include "core/base/utf8.h"

#include <string.h>

enum {
    LAST_CHARACTER = 0x10FFFF,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_SPAN = 0x400,
};

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

static bool is_surrogate(uint32_t character)
{
    return character - HIGH_SURROGATE < 2 * SURROGATE_SPAN;
}

uint32_t utf8_next(const char *text, size_t size, size_t *at)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text[(*at)++];
    if (lead < 0x80) {
        return lead;
    }
    const size_t extra = (size_t)(lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (extra == 0 || lead >= 0xF8 || size - *at < extra) {
        return UTF8_REPLACEMENT;
    }
    uint32_t character = lead & (0x3FU >> extra);
    for (size_t i = 0; i < extra; i++) {
        if (!is_continuation(text[*at + i])) {
            return UTF8_REPLACEMENT;
        }
        character = character << 6 | ((uint8_t)text[*at + i] & 0x3FU);
    }
    if (character < smallest[extra] || character > LAST_CHARACTER || is_surrogate(character)) {
        return UTF8_REPLACEMENT;
    }
    *at += extra;
    return character;
}

size_t utf8_previous(const char *text, size_t at)
{
    for (size_t back = 2; back <= UTF8_MAX_BYTES && back <= at; back++) {
        size_t end = at - back;
        utf8_next(text, at, &end);
        if (end == at) {
            return at - back;
        }
    }
    return at > 0 ? at - 1 : 0;
}

size_t utf8_length(const char *text, size_t size)
{
    size_t length = 0;
    for (size_t at = 0; at < size; length++) {
        utf8_next(text, size, &at);
    }
    return length;
}

void utf8_append(struct buffer *out, uint32_t character)
{
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    const size_t extra = (size_t)(character >= 0x80) + (character >= 0x800) + (character > 0xFFFF);
    uint8_t bytes[UTF8_MAX_BYTES];
    for (size_t i = extra; i > 0; i--) {
        bytes[i] = (uint8_t)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (uint8_t)(leads[extra] | character);
    buffer_append(out, bytes, extra + 1);
}

bool utf8_is_control(uint32_t character)
{
    const bool reorders = (character >= 0x202A && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return character < ' ' || (character >= 0x7F && character < 0xA0) || reorders;
}

void utf8_append_printable(struct buffer *out, const char *text, size_t size)
{
    for (size_t at = 0; at < size;) {
        const uint32_t character = utf8_next(text, size, &at);
        utf8_append(out, utf8_is_control(character) ? '?' : character);
    }
}

void utf8_copy(char *out, size_t capacity, const char *text)
{
    size_t size = strlen(text);
    if (size >= capacity) {
        size = capacity - 1;
        while (size > 0 && is_continuation(text[size])) {
            size--;
        }
    }
    memcpy(out, text, size);
    out[size] = '\0';
}

static uint32_t utf16_unit(const uint8_t *bytes, bool big_endian)
{
    return (uint32_t)(big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

static void from_utf16(struct buffer *out, const uint8_t *bytes, size_t size, bool big_endian)
{
    for (size_t at = 0; at + 2 <= size; at += 2) {
        uint32_t character = utf16_unit(bytes + at, big_endian);
        const uint32_t high = character - HIGH_SURROGATE;
        if (high < SURROGATE_SPAN && at + 4 <= size) {
            const uint32_t low = utf16_unit(bytes + at + 2, big_endian) - LOW_SURROGATE;
            if (low < SURROGATE_SPAN) {
                character = 0x10000 + high * SURROGATE_SPAN + low;
                at += 2;
            }
        }
        utf8_append(out, is_surrogate(character) ? UTF8_REPLACEMENT : character);
    }
}

static uint32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t from_0x80[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte - 0x80U < COUNT_OF(from_0x80) ? from_0x80[byte - 0x80] : byte;
}

/* Passes over ASCII eight bytes at a time, but never to the very end. */
static size_t skip_ascii(const char *text, size_t size, size_t at)
{
    uint64_t word = 0;
    for (; size - at > sizeof word; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        if ((word & UINT64_C(0x8080808080808080)) != 0) {
            break;
        }
    }
    return at;
}

/* Valid stretches are copied whole, which keeps a 16 MiB file quick. */
static void from_bytes(struct buffer *out, const char *text, size_t size)
{
    size_t copied = 0;
    for (size_t at = 0; at < size;) {
        at = skip_ascii(text, size, at);
        const size_t start = at;
        if (utf8_next(text, size, &at) == UTF8_REPLACEMENT && at == start + 1) {
            buffer_append(out, text + copied, start - copied);
            utf8_append(out, from_windows_1252((uint8_t)text[start]));
            copied = at;
        }
    }
    buffer_append(out, text + copied, size - copied);
}

static bool starts_with(const char *text, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0;
}

/* How many units are ASCII characters, or 0 if the bytes are not plainly UTF-16 in that order. */
static size_t ascii_in_utf16(const uint8_t *bytes, size_t size, bool big_endian)
{
    /* A stray NUL in 8-bit text can pass for one such character, but not for several in a row. */
    enum { CONVINCING_RUN = 3 };
    size_t count = 0;
    size_t run = 0;
    bool convincing = false;
    for (size_t at = 0; at + 2 <= size; at += 2) {
        const uint32_t unit = utf16_unit(bytes + at, big_endian);
        if (unit == 0) {
            return 0;
        }
        run = unit < 0x80 ? run + 1 : 0;
        count += run > 0;
        convincing = convincing || run == CONVINCING_RUN;
    }
    return convincing || 2 * count == size ? count : 0;
}

enum utf8_encoding utf8_detect(const void *bytes, size_t size, size_t *mark_size)
{
    static const char *const marks[] = {
        [UTF8_PLAIN] = "\xEF\xBB\xBF", [UTF8_UTF16_LE] = "\xFF\xFE", [UTF8_UTF16_BE] = "\xFE\xFF"};
    for (enum utf8_encoding encoding = 0; encoding < COUNT_OF(marks); encoding++) {
        if (starts_with(bytes, size, marks[encoding])) {
            *mark_size = strlen(marks[encoding]);
            return encoding;
        }
    }
    *mark_size = 0;
    if (size == 0 || memchr(bytes, 0, size) == NULL) {
        return UTF8_PLAIN;
    }
    const size_t little = ascii_in_utf16(bytes, size, false);
    const size_t big = ascii_in_utf16(bytes, size, true);
    if (little == 0 && big == 0) {
        return UTF8_PLAIN;
    }
    return big > little ? UTF8_UTF16_BE : UTF8_UTF16_LE;
}

void utf8_from_file(struct buffer *out, const void *bytes, size_t size)
{
    const char *text = size > 0 ? bytes : "";
    size_t mark = 0;
    const enum utf8_encoding encoding = utf8_detect(text, size, &mark);
    buffer_resize(out, out->size);
    if (encoding == UTF8_PLAIN) {
        from_bytes(out, text + mark, size - mark);
    } else {
        from_utf16(out, (const uint8_t *)text + mark, size - mark, encoding == UTF8_UTF16_BE);
    }
}
