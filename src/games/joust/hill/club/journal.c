#include "games/joust/hill/club/journal.h"

#include "core/base/encoding.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/os/file.h"
#include "core/os/path.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_RANK = 9999, HEXADECIMAL = 16 };

static const char spaces[] = " \t";

void club_entry_add_move(struct club_entry *entry, const char *file, const char *retired,
                         bool replaced)
{
    size_t capacity = entry->move_count;
    entry->moves = memory_grow(entry->moves, &capacity, capacity + 1, sizeof *entry->moves);
    entry->moves[entry->move_count++] =
        (struct club_move){memory_string(file), memory_string(retired), replaced};
}

void club_entry_add_place(struct club_entry *entry, const char *name, size_t rank)
{
    size_t capacity = entry->place_count;
    entry->places = memory_grow(entry->places, &capacity, capacity + 1, sizeof *entry->places);
    entry->places[entry->place_count++] = (struct club_place){memory_string(name), rank};
}

void club_entry_free(struct club_entry *entry)
{
    for (size_t i = 0; i < entry->move_count; i++) {
        free(entry->moves[i].file);
        free(entry->moves[i].retired);
    }
    for (size_t i = 0; i < entry->place_count; i++) {
        free(entry->places[i].name);
    }
    free(entry->moves);
    free(entry->places);
    free(entry->name);
    free(entry->file);
    *entry = (struct club_entry){0};
}

const struct club_move *club_entry_fall(const struct club_entry *entry)
{
    for (size_t i = 0; i < entry->move_count; i++) {
        if (!entry->moves[i].replaced && strcmp(entry->moves[i].file, entry->file) == 0) {
            return &entry->moves[i];
        }
    }
    return NULL;
}

bool club_entry_lost_tie(const struct club_entry *entry)
{
    return club_entry_fall(entry) != NULL && entry->rank <= entry->place_count;
}

size_t club_entry_rank_of(const struct club_entry *entry, const char *name)
{
    for (size_t i = 0; i < entry->place_count; i++) {
        if (strcmp(entry->places[i].name, name) == 0) {
            return entry->places[i].rank;
        }
    }
    return 0;
}

char *club_entry_leavers(const struct club_entry *entry)
{
    struct buffer names = {0};
    buffer_resize(&names, 0);
    for (size_t i = 0; i < entry->move_count; i++) {
        if (!entry->moves[i].replaced) {
            char *name = path_stem(entry->moves[i].file);
            buffer_printf(&names, "%s%s", names.size > 0 ? ", " : "", name);
            free(name);
        }
    }
    return names.data;
}

/* Writing */

static void put_name(struct buffer *line, const char *before, const char *name)
{
    const size_t size = strlen(name);
    buffer_append(line, before, strlen(before));
    for (size_t at = 0; at < size;) {
        size_t start = at;
        const uint32_t character = utf8_next(name, size, &at);
        const bool plain = !utf8_is_control(character) && character != UTF8_REPLACEMENT &&
                           strchr(" \t%:", name[start]) == NULL;
        for (; start < at; start++) {
            buffer_printf(line, plain ? "%c" : "%%%02X", (uint8_t)name[start]);
        }
    }
}

void club_entry_format(const struct club_entry *entry, struct buffer *line)
{
    buffer_printf(line, "%s", entry->date);
    put_name(line, " name=", entry->name);
    buffer_printf(line, " rank=%zu of=%zu score=%.4f", entry->rank, entry->of, entry->score);
    if (entry->former_rank > 0) {
        buffer_printf(line, " former_rank=%zu former_score=%.4f", entry->former_rank,
                      entry->former_score);
    }
    put_name(line, " file=", entry->file);
    for (size_t i = 0; i < entry->move_count; i++) {
        put_name(line, entry->moves[i].replaced ? " replaced=" : " left=", entry->moves[i].file);
        put_name(line, ":", entry->moves[i].retired);
    }
    for (size_t i = 0; i < entry->place_count; i++) {
        buffer_printf(line, " %zu", entry->places[i].rank);
        put_name(line, "=", entry->places[i].name);
    }
}

/* Reading */

/* Ends the text at the first of those marks, and returns what follows it. */
static char *cut(char *text, const char *marks)
{
    char *end = text + strcspn(text, marks);
    if (*end != '\0') {
        *end++ = '\0';
    }
    return end;
}

static const char *unescape(char *text)
{
    char *out = text;
    for (const char *in = text; *in != '\0'; in++) {
        if (in[0] == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2])) {
            *out++ = (char)strtol((const char[]){in[1], in[2], '\0'}, NULL, HEXADECIMAL);
            in += 2;
        } else {
            *out++ = *in;
        }
    }
    *out = '\0';
    return text;
}

static bool is_bare_file(const char *name)
{
    return name[0] != '\0' && name[0] != '.' && path_name(name) == name;
}

static bool read_rank(const char *text, size_t *rank)
{
    uint64_t number = 0;
    struct error ignored;
    const bool ok = number_parse(text, 1, MAX_RANK, &number, &ignored);
    *rank = (size_t)number;
    return ok;
}

static bool read_score(const char *text, double *score)
{
    char *end = NULL;
    *score = strtod(text, &end);
    return end != text && *end == '\0' && fabs(*score) < INT32_MAX;
}

static bool read_once(char *value, char **text)
{
    const bool first = *text == NULL;
    if (first) {
        *text = memory_string(unescape(value));
    }
    return first;
}

static bool read_move(struct club_entry *entry, char *value, bool replaced)
{
    const char *retired = unescape(cut(value, ":"));
    club_entry_add_move(entry, unescape(value), retired, replaced);
    return is_bare_file(value) && is_bare_file(retired);
}

/* A key that is not known is for a later release. */
static bool read_word(struct club_entry *entry, const char *key, char *value)
{
    const struct {
        const char *key;
        char **text;
        size_t *rank;
        double *score;
    } fields[] = {
        {"name", .text = &entry->name},
        {"file", .text = &entry->file},
        {"rank", .rank = &entry->rank},
        {"of", .rank = &entry->of},
        {"score", .score = &entry->score},
        {"former_rank", .rank = &entry->former_rank},
        {"former_score", .score = &entry->former_score},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (strcmp(key, fields[i].key) == 0) {
            return fields[i].text != NULL   ? read_once(value, fields[i].text)
                   : fields[i].rank != NULL ? read_rank(value, fields[i].rank)
                                            : read_score(value, fields[i].score);
        }
    }
    size_t rank = 0;
    if (read_rank(key, &rank)) {
        club_entry_add_place(entry, unescape(value), rank);
    }
    const bool replaced = strcmp(key, "replaced") == 0;
    return !(replaced || strcmp(key, "left") == 0) || read_move(entry, value, replaced);
}

static bool is_date(const char *text)
{
    const char *shape = "0000-00-00T00:00:00Z";
    while (*shape != '\0' && (*shape == '0' ? isdigit((unsigned char)*text) : *text == *shape)) {
        shape++;
        text++;
    }
    return *shape == '\0' && *text == '\0';
}

bool club_entry_parse(char *line, struct club_entry *entry)
{
    *entry = (struct club_entry){0};
    char *rest = cut(line, spaces);
    bool ok = is_date(line);
    while (ok && *rest != '\0') {
        char *key = rest;
        rest = cut(key, spaces);
        ok = read_word(entry, key, cut(key, "="));
    }
    if (!ok || entry->name == NULL || entry->file == NULL || !is_bare_file(entry->file) ||
        entry->rank == 0 || entry->of < entry->rank || entry->place_count == 0) {
        club_entry_free(entry);
        return false;
    }
    memcpy(entry->date, line, sizeof entry->date);
    return true;
}

static bool read_text(const char *path, struct buffer *bytes, struct buffer *text,
                      struct error *error)
{
    const bool ok = file_inspect(path).kind == FILE_MISSING ||
                    file_read(path, CLUB_JOURNAL_MAX_SIZE, bytes, error);
    encoding_decode(text, buffer_text(bytes), bytes->size);
    return ok;
}

bool club_journal_read(const char *folder, struct club_journal *journal, struct error *error)
{
    *journal = (struct club_journal){0};
    char *path = path_join(folder, CLUB_JOURNAL_FILE);
    struct buffer bytes = {0};
    struct buffer text = {0};
    const bool ok = read_text(path, &bytes, &text, error);
    for (size_t at = 0, number = 1, capacity = 0; at < text.size; number++) {
        char *line = text.data + at + strspn(text.data + at, spaces);
        char *end = line + strcspn(line, "\r\n");
        at = (size_t)(end - text.data) + (strncmp(end, "\r\n", 2) == 0 ? 2 : 1);
        *end = '\0';
        journal->entries =
            memory_grow(journal->entries, &capacity, journal->count + 1, sizeof *journal->entries);
        if (club_entry_parse(line, &journal->entries[journal->count])) {
            journal->count++;
        } else if (line[0] != '\0' && line[0] != '#' && journal->damaged++ == 0) {
            journal->first_damaged = number;
        }
    }
    buffer_free(&text);
    buffer_free(&bytes);
    free(path);
    return ok;
}

void club_journal_free(struct club_journal *journal)
{
    for (size_t i = 0; i < journal->count; i++) {
        club_entry_free(&journal->entries[i]);
    }
    free(journal->entries);
    *journal = (struct club_journal){0};
}

bool club_journal_exists(const char *folder)
{
    char *path = path_join(folder, CLUB_JOURNAL_FILE);
    struct club_journal journal = {0};
    struct error ignored;
    const bool exists = file_inspect(path).kind == FILE_REGULAR &&
                        club_journal_read(folder, &journal, &ignored) && journal.count > 0;
    club_journal_free(&journal);
    free(path);
    return exists;
}

bool club_journal_add(const char *folder, const char *line, struct error *error)
{
    char *path = path_join(folder, CLUB_JOURNAL_FILE);
    struct buffer bytes = {0};
    struct buffer text = {0};
    struct buffer longer = {0};
    bool ok = read_text(path, &bytes, &text, error);
    if (ok && strstr(buffer_text(&text), line) == NULL) {
        const char *end = strstr(buffer_text(&text), "\r\n") != NULL ? "\r\n" : "\n";
        const bool ended = text.size == 0 || text.data[text.size - 1] == '\n';
        buffer_printf(&text, "%s%s%s", ended ? "" : end, line, end);
        encoding_encode(&longer, &bytes, text.data, text.size);
        ok = file_write(path, longer.data, longer.size, error);
    }
    buffer_free(&longer);
    buffer_free(&text);
    buffer_free(&bytes);
    free(path);
    return ok;
}
