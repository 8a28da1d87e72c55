#include "core/base/ini_text.h"

#include "core/base/ascii.h"
#include "core/base/encoding.h"
#include "core/base/ini_value.h"
#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <stdlib.h>
#include <string.h>

static const char line_ends[] = "\r\n";

/* The first of the characters in the span, or its end. */
static const char *find_any(struct ini_span span, const char *characters)
{
    while (span.start < span.end && strchr(characters, *span.start) == NULL) {
        span.start++;
    }
    return span.start;
}

static void end_string(struct ini_text *ini)
{
    buffer_append(&ini->strings, "", 1);
}

static const char *next_string(const struct ini_text *ini)
{
    return ini->strings.data + ini->strings.size;
}

static const char *keep_name(struct ini_text *ini, const char *start, const char *end)
{
    const struct ini_span name = ini_value_trim((struct ini_span){start, end});
    const char *kept = next_string(ini);
    buffer_append(&ini->strings, name.start, (size_t)(name.end - name.start));
    end_string(ini);
    return kept;
}

static void append_entry(struct ini_text *ini, struct ini_entry entry)
{
    ini->entries = memory_grow(ini->entries, &ini->capacity, ini->count + 1, sizeof entry);
    ini->entries[ini->count++] = entry;
}

static struct ini_entry senseless_line(int number, bool broken_header)
{
    return (struct ini_entry){"", "", "", number, .broken_header = broken_header};
}

static void add_entry(struct ini_text *ini, struct ini_span line, const char *section, int number)
{
    struct ini_entry entry = senseless_line(number, false);
    const char *sign = find_any(line, "=:;");
    if (line.start < sign && sign < line.end && *sign != ';') {
        entry.section = section;
        entry.key = keep_name(ini, line.start, sign);
        entry.value = next_string(ini);
        const struct ini_span value =
            ini_value_read((struct ini_span){sign + 1, line.end}, &ini->strings);
        end_string(ini);
        const bool bare = entry.value[0] == *value.start;
        const char *word_end = bare ? find_any(value, "#") : value.end;
        entry.value_start = (size_t)(value.start - ini->text.data);
        entry.value_end = (size_t)(value.end - ini->text.data);
        entry.word_end = (size_t)(word_end - ini->text.data);
    }
    append_entry(ini, entry);
}

static void parse(struct ini_text *ini)
{
    /* Entries point into the strings, which therefore get all the room that they could need. */
    buffer_resize(&ini->strings, UTF8_MAX_BYTES * ini->text.size);
    buffer_resize(&ini->strings, 0);
    ini->count = 0;
    const char *section = "";
    const char *text = buffer_text(&ini->text);
    for (int number = 1; *text != '\0'; number++) {
        const struct ini_span whole = {text, text + strcspn(text, line_ends)};
        const struct ini_span line = {ini_value_trim(whole).start, whole.end};
        text = whole.end + (whole.end[0] != '\0') + (whole.end[0] == '\r' && whole.end[1] == '\n');
        if (line.start == line.end || *line.start == ';' || *line.start == '#') {
            continue;
        }
        const char *bracket = find_any(line, "]");
        if (*line.start == '[' && bracket < line.end) {
            section = keep_name(ini, line.start + 1, bracket);
        } else if (*line.start == '[' || (bracket < line.end && bracket < find_any(line, "=:;"))) {
            section = NULL;
            append_entry(ini, senseless_line(number, true));
        } else if (section != NULL) {
            add_entry(ini, line, section, number);
        }
    }
}

void ini_text_free(struct ini_text *ini)
{
    buffer_free(&ini->text);
    buffer_free(&ini->strings);
    free(ini->entries);
    *ini = (struct ini_text){0};
}

void ini_text_load(struct ini_text *ini, const void *bytes, size_t size)
{
    buffer_resize(&ini->text, 0);
    if (encoding_is_utf16(encoding_of(bytes, size))) {
        encoding_decode(&ini->text, bytes, size);
    } else {
        buffer_append(&ini->text, bytes, size); /* A mark counts as a blank. */
    }
    parse(ini);
}

/* A NULL key matches any. */
static struct ini_entry *find_last(struct ini_text *ini, const char *section, const char *key)
{
    struct ini_entry *last = NULL;
    for (size_t i = 0; i < ini->count; i++) {
        struct ini_entry *entry = &ini->entries[i];
        if (entry->key[0] != '\0' && (key == NULL || ascii_equal_fold(entry->key, key)) &&
            ascii_equal_fold(entry->section, section)) {
            entry->asked_for = entry->asked_for || key != NULL;
            last = entry;
        }
    }
    return last;
}

const struct ini_entry *ini_text_find(struct ini_text *ini, const char *section, const char *key)
{
    return find_last(ini, section, key);
}

struct ini_word ini_text_word(const struct ini_entry *entry)
{
    struct ini_word word = {{0}};
    struct ini_span rest = {entry->value, entry->value + strcspn(entry->value, "#")};
    if (rest.end - rest.start >= (ptrdiff_t)sizeof word.text) {
        return word;
    }
    /* Every kind of blank becomes a space. */
    for (char *out = word.text; rest.start < rest.end; out++) {
        const char *visible = ini_value_trim(rest).start;
        const bool blank = visible > rest.start;
        *out = (char)(blank ? ' ' : *visible);
        rest.start = blank ? visible : visible + 1;
    }
    return word;
}

bool ini_text_lists(const char *list, const char *word)
{
    static const char separators[] = " ,";
    while (*list != '\0') {
        const size_t size = strcspn(list, separators);
        if (size == strlen(word) && strncmp(list, word, size) == 0) {
            return true;
        }
        list += size + strspn(list + size, separators);
    }
    return false;
}

static void set(struct ini_text *ini, const char *section, const char *key, const char *value,
                bool word)
{
    const char *text = buffer_text(&ini->text);
    const char *newline = strstr(text, "\r\n") != NULL ? "\r\n" : "\n";
    const struct ini_entry *entry = find_last(ini, section, key);
    const struct ini_entry *neighbour = find_last(ini, section, NULL);
    struct buffer added = {0};
    size_t start = ini->text.size;
    size_t end = start;
    const char *after = "";

    if (entry != NULL) {
        start = entry->value_start;
        end = word ? entry->word_end : entry->value_end;
        const bool cramped = start == end && strchr("=:", text[start - 1]) != NULL;
        buffer_printf(&added, "%s", cramped ? " " : "");
        after = text[end] == '#' || text[end] == ';' ? " " : "";
    } else if (neighbour != NULL) {
        start = end = neighbour->value_end + strcspn(text + neighbour->value_end, line_ends);
        buffer_printf(&added, "%s%s = ", newline, key);
    } else {
        const bool open_line = start > 0 && strchr(line_ends, text[start - 1]) == NULL;
        buffer_printf(&added, "%s%s[%s]%s%s = ", open_line ? newline : "", newline, section,
                      newline, key);
        after = newline;
    }
    ini_value_write(value, &added);
    buffer_printf(&added, "%s", after);
    buffer_splice(&ini->text, start, end - start, added.data, added.size);
    buffer_free(&added);
    parse(ini);
}

void ini_text_set(struct ini_text *ini, const char *section, const char *key, const char *value)
{
    set(ini, section, key, value, false);
}

void ini_text_set_word(struct ini_text *ini, const char *section, const char *key, const char *word)
{
    set(ini, section, key, word, true);
}
