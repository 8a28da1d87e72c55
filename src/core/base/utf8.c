#include "core/base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Most text is below these, and then needs no look-up. */
enum { ASCII_END = 0x80, FIRST_MARK = 0x300 };

uint32_t utf8_next(const char *text, size_t size, size_t *at)
{
    const uint8_t *bytes = (const uint8_t *)text + *at;
    int32_t character = bytes[0];
    const utf8proc_ssize_t length =
        character < ASCII_END ? 1
                              : utf8proc_iterate(bytes, (utf8proc_ssize_t)(size - *at), &character);
    *at += length > 0 ? (size_t)length : 1;
    return length > 0 ? (uint32_t)character : UTF8_REPLACEMENT;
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

/* Passes over whole words of it, so it may stop a little short. */
static size_t skip_ascii(const char *text, size_t size, size_t at)
{
    for (uint64_t word; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        if ((word & UINT64_C(0x8080808080808080)) != 0) {
            break;
        }
    }
    return at;
}

bool utf8_is_valid(const char *text, size_t size)
{
    for (size_t at = skip_ascii(text, size, 0); at < size; at = skip_ascii(text, size, at)) {
        const size_t start = at;
        if (utf8_next(text, size, &at) == UTF8_REPLACEMENT && at == start + 1) {
            return false;
        }
    }
    return true;
}

void utf8_append(struct buffer *out, uint32_t character)
{
    uint8_t bytes[UTF8_MAX_BYTES];
    buffer_append(out, bytes, (size_t)utf8proc_encode_char((int32_t)character, bytes));
}

/* A mark, or the vowel or last consonant of a Korean syllable that is spelled in parts. */
static bool is_combining(uint32_t character)
{
    if (character < FIRST_MARK) {
        return false;
    }
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)character);
    const unsigned kind = property->boundclass;
    return kind == UTF8PROC_BOUNDCLASS_V || kind == UTF8PROC_BOUNDCLASS_T ||
           (property->charwidth == 0 && kind != UTF8PROC_BOUNDCLASS_CONTROL);
}

uint32_t utf8_capital(uint32_t character)
{
    return (uint32_t)utf8proc_totitle((utf8proc_int32_t)character);
}

int utf8_width(uint32_t character)
{
    if (character < FIRST_MARK) {
        return 1;
    }
    return is_combining(character) ? 0 : utf8proc_charwidth((int32_t)character);
}

/* Whether the character at `at` belongs to the letter of the one before it. */
static bool joins(const char *text, size_t size, size_t at)
{
    size_t end = at;
    return at > 0 && at < size && is_combining(utf8_next(text, size, &end)) &&
           (uint8_t)text[at - 1] >= ' ';
}

int utf8_next_letter(const char *text, size_t size, size_t *at)
{
    const int cells = int_max(1, utf8_width(utf8_next(text, size, at)));
    while (joins(text, size, *at)) {
        utf8_next(text, size, at);
    }
    return cells;
}

size_t utf8_previous_letter(const char *text, size_t at)
{
    size_t start = utf8_previous(text, at);
    while (joins(text, at, start)) {
        start = utf8_previous(text, start);
    }
    return start;
}

int utf8_cells(const char *text, size_t size)
{
    int cells = 0;
    for (size_t at = 0; at < size;) {
        cells += utf8_next_letter(text, size, &at);
    }
    return cells;
}

size_t utf8_head(const char *text, size_t size, int cells)
{
    size_t end = 0;
    for (size_t at = 0; at < size; end = at) {
        cells -= utf8_next_letter(text, size, &at);
        if (cells < 0) {
            break;
        }
    }
    return end;
}

size_t utf8_tail(const char *text, size_t size, int cells)
{
    size_t start = size;
    while (start > 0) {
        const size_t before = utf8_previous_letter(text, start);
        cells -= utf8_cells(text + before, start - before);
        if (cells < 0) {
            break;
        }
        start = before;
    }
    return start;
}

/* For the caller to free. NULL if the text is not valid. */
static char *folded(const char *text)
{
    uint8_t *result = NULL;
    utf8proc_map((const uint8_t *)text, 0, &result,
                 UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    return (char *)result;
}

bool utf8_equal_fold(const char *a, const char *b)
{
    char *first = folded(a);
    char *second = folded(b);
    const bool equal =
        (first != NULL && second != NULL ? strcmp(first, second) : strcmp(a, b)) == 0;
    free(first);
    free(second);
    return equal;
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
    const size_t whole = strlen(text);
    size_t size = whole < capacity ? whole : 0;
    for (size_t at = size; at < whole && at < capacity; utf8_next_letter(text, whole, &at)) {
        size = at;
    }
    memcpy(out, text, size);
    out[size] = '\0';
}

void utf8_copy_printable(char *out, size_t capacity, const char *text)
{
    struct buffer printable = {0};
    utf8_append_printable(&printable, text, strlen(text));
    utf8_copy(out, capacity, buffer_text(&printable));
    buffer_free(&printable);
}
