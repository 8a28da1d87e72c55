#include "core/store/ini_text.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t";
static const char line_ends[] = "\r\n";

/* inih is handed one line at a time, so that each entry can be traced to its place. */
struct parser {
    struct ini_text *ini;
    size_t next;        /* Where the next line starts. */
    size_t start;       /* Where the present line's first word starts... */
    const char *buffer; /* ...and where inih has its copy. */
    int line;
    bool entry_due; /* The line is no comment or heading, and has not yet given an entry. */
};

static struct ini_entry *add_entry(struct parser *parser)
{
    struct ini_text *ini = parser->ini;
    ini->entries = memory_grow(ini->entries, &ini->capacity, ini->count + 1, sizeof *ini->entries);
    ini->entries[ini->count] = (struct ini_entry){.line = parser->line};
    parser->entry_due = false;
    return &ini->entries[ini->count++];
}

static char *read_line(char *buffer, int capacity, void *context)
{
    struct parser *parser = context;
    const char *text = buffer_text(&parser->ini->text);
    if (parser->entry_due) {
        add_entry(parser);
    }
    if (text[parser->next] == '\0') {
        return NULL;
    }
    /* Without its indent, which inih would take as continuing the line before. */
    parser->start = parser->next + strspn(text + parser->next, blanks);
    const char *line = text + parser->start;
    const size_t size = strcspn(line, line_ends);
    parser->next = parser->start + size + (line[size] != '\0');
    parser->next += line[size] == '\r' && line[size + 1] == '\n';
    parser->line++;

    /* What does not fit is the end of a comment, or of a value too long to be taken. */
    const size_t kept = size + 2 < (size_t)capacity ? size : (size_t)capacity - 2;
    memcpy(buffer, line, kept);
    buffer[kept] = '\0';
    parser->buffer = buffer;
    const bool heading = line[0] == '[' && strchr(buffer, ']') != NULL;
    parser->entry_due = size > 0 && line[0] != ';' && line[0] != '#' && !heading;
    return buffer;
}

static size_t without_trailing_blanks(const char *text, size_t size)
{
    while (size > 0 && strchr(blanks, text[size - 1]) != NULL) {
        size--;
    }
    return size;
}

/* inih knows only ';' as the start of a comment after a value. */
static size_t without_comment(const char *value)
{
    size_t size = 0;
    while (value[size] != '\0' &&
           (value[size] != '#' || (size > 0 && strchr(blanks, value[size - 1]) == NULL))) {
        size++;
    }
    return without_trailing_blanks(value, size);
}

static int take_entry(void *context, const char *section, const char *key, const char *value)
{
    struct parser *parser = context;
    const size_t size = without_comment(value);
    if (size >= INI_TEXT_VALUE_SIZE) {
        return 0;
    }
    struct ini_entry *entry = add_entry(parser);
    section += strspn(section, blanks);
    utf8_copy(entry->section, sizeof entry->section, section);
    entry->section[without_trailing_blanks(entry->section, strlen(entry->section))] = '\0';
    utf8_copy(entry->key, sizeof entry->key, key);
    entry->value_start = parser->start + (size_t)(value - parser->buffer);
    entry->value_end = entry->value_start + size;
    const bool quoted = size >= 2 && strchr("\"'", value[0]) != NULL && value[size - 1] == value[0];
    memcpy(entry->value, value + quoted, quoted ? size - 2 : size);
    return 1;
}

static void parse(struct ini_text *ini)
{
    struct parser parser = {.ini = ini};
    ini->count = 0;
    ini_parse_stream(read_line, &parser, take_entry, &parser);
}

void ini_text_free(struct ini_text *ini)
{
    buffer_free(&ini->text);
    free(ini->entries);
    *ini = (struct ini_text){0};
}

void ini_text_load(struct ini_text *ini, const void *bytes, size_t size)
{
    buffer_resize(&ini->text, 0);
    utf8_from_file(&ini->text, bytes, size);
    parse(ini);
}

/* A NULL key matches any. */
static struct ini_entry *find_last(struct ini_text *ini, const char *section, const char *key)
{
    struct ini_entry *last = NULL;
    for (size_t i = 0; i < ini->count; i++) {
        struct ini_entry *entry = &ini->entries[i];
        if (ascii_equal_fold(entry->section, section) &&
            (key == NULL || ascii_equal_fold(entry->key, key))) {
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

bool ini_text_can_hold(const char *value)
{
    const size_t size = strlen(value);
    return size < INI_TEXT_VALUE_SIZE && strpbrk(value, "\r\n;") == NULL &&
           strspn(value, " \t\"'") == 0 && without_comment(value) == size;
}

void ini_text_set(struct ini_text *ini, const char *section, const char *key, const char *value)
{
    const char *text = buffer_text(&ini->text);
    const char *newline = strstr(text, "\r\n") != NULL ? "\r\n" : "\n";
    const struct ini_entry *entry = find_last(ini, section, key);
    const struct ini_entry *neighbour = find_last(ini, section, NULL);
    struct buffer added = {0};
    size_t start = ini->text.size;
    size_t end = start;

    if (entry != NULL) {
        start = entry->value_start;
        end = entry->value_end;
        const bool cramped = start == end && strchr(blanks, text[start - 1]) == NULL;
        const bool before_comment = text[end] == '#' || text[end] == ';';
        buffer_printf(&added, "%s%s%s", cramped ? " " : "", value, before_comment ? " " : "");
    } else if (neighbour != NULL) {
        start = end = neighbour->value_end + strcspn(text + neighbour->value_end, line_ends);
        buffer_printf(&added, "%s%s = %s", newline, key, value);
    } else {
        const bool open_line = start > 0 && strchr(line_ends, text[start - 1]) == NULL;
        buffer_printf(&added, "%s%s[%s]%s%s = %s%s", open_line ? newline : "", newline, section,
                      newline, key, value, newline);
    }
    buffer_splice(&ini->text, start, end - start, added.data, added.size);
    buffer_free(&added);
    parse(ini);
}
