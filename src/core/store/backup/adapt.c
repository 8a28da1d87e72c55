#include "core/store/backup/adapt.h"

#include "core/base/ascii.h"
#include "core/base/ini_value.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/clock.h"
#include "core/os/path.h"
#include "core/store/ini_file.h"

#include <stdlib.h>
#include <string.h>

static const char settings_name[] = "settings.ini";
static const char players_name[] = "players.ini";
static const char tournaments_name[] = "tournaments.ini";

struct move {
    const char *from; /* The old data folder, perhaps of another system. */
    const char *to;
    /* Whose numbers the file in hand has, and whose it is going among. NULL if they are one. */
    struct ini_text *own_players;
    struct ini_text *new_players;
};

static bool is_of_windows(const char *folder)
{
    return folder[0] != '/';
}

/* On Windows, with forward slashes. The caller frees it. */
static char *plain_spelling(const char *path, bool windows)
{
    char *plain = memory_string(path);
    for (char *at = plain; windows && (at = strchr(at, '\\')) != NULL;) {
        *at = '/';
    }
    return plain;
}

/* What follows the folder in a path, for the caller to free. NULL if the path is not within it. */
static char *name_within(const char *folder, const char *path)
{
    const bool windows = is_of_windows(folder);
    char *start = plain_spelling(folder, windows);
    char *whole = plain_spelling(path, windows);
    const size_t length = strlen(start);
    const bool begins = length > 0 && (windows ? ascii_has_prefix_fold(whole, start)
                                               : strncmp(whole, start, length) == 0);
    const bool within =
        begins && (whole[length] == '/' || whole[length] == '\0' || start[length - 1] == '/');
    char *name = within ? memory_string(whole + length + strspn(whole + length, "/")) : NULL;
    free(whole);
    free(start);
    return name;
}

/* NULL if the text is no path into the old folder, or the folder has not moved. */
static char *moved_path(const struct move *move, const char *text)
{
    char *name = strcmp(move->from, move->to) != 0 ? name_within(move->from, text) : NULL;
    if (name == NULL) {
        return NULL;
    }
    char *path = name[0] != '\0' ? path_join(move->to, name) : memory_string(move->to);
    free(name);
    return path;
}

static bool is_digits(const char *text)
{
    return text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
}

/* "player1" in the settings, and "entrant1_player" in a tournament. */
static bool names_a_player(const char *key)
{
    const char *ending = strrchr(key, '_');
    return (ending != NULL && ascii_equal_fold(ending, "_player")) ||
           (ascii_has_prefix_fold(key, "player") && is_digits(key + strlen("player")));
}

static const char *name_of(struct ini_text *players, const char *number)
{
    char *section = memory_printf("player %s", number);
    const struct ini_entry *entry = ini_text_find(players, section, "name");
    free(section);
    return entry != NULL ? entry->value : "";
}

/* NULL if it stays as it is. */
static char *new_value(const struct move *move, const struct ini_entry *entry)
{
    if (!names_a_player(entry->key)) {
        return moved_path(move, entry->value);
    }
    const struct ini_word number = ini_text_word(entry);
    const bool changed_hands = move->own_players != NULL && is_digits(number.text) &&
                               strcmp(name_of(move->own_players, number.text),
                                      name_of(move->new_players, number.text)) != 0;
    return changed_hands ? memory_string("0") : NULL;
}

/* One that is too large for the store is taken as empty. */
static struct ini_text load_ini(const struct archive_file *file)
{
    struct ini_text ini = {0};
    if (file != NULL && file->bytes.size <= INI_FILE_MAX_SIZE) {
        ini_text_load(&ini, buffer_text(&file->bytes), file->bytes.size);
    }
    return ini;
}

static void adapt_ini(const struct move *move, const struct archive_file *file,
                      struct archive *adapted)
{
    struct ini_text ini = load_ini(file);
    struct buffer text = {0};
    size_t copied = 0;
    for (size_t i = 0; i < ini.count; i++) {
        const struct ini_entry *entry = &ini.entries[i];
        char *value = new_value(move, entry);
        if (value != NULL) {
            buffer_append(&text, ini.text.data + copied, entry->value_start - copied);
            ini_value_write(value, &text);
            copied = names_a_player(entry->key) ? entry->word_end : entry->value_end;
        }
        free(value);
    }
    if (copied > 0) {
        buffer_append(&text, ini.text.data + copied, ini.text.size - copied);
        archive_add(adapted, file->name, file->date)->bytes = text;
    }
    ini_text_free(&ini);
}

/* Its header, which ends at the first empty line, may have "file: PATH". */
static void adapt_draft(const struct move *move, const struct archive_file *file,
                        struct archive *adapted)
{
    static const char key[] = "file: ";
    static const char line_ends[] = "\r\n";
    const char *text = buffer_text(&file->bytes);
    const char *line = text;
    while (strcspn(line, line_ends) > 0 && strncmp(line, key, strlen(key)) != 0) {
        line += strcspn(line, line_ends);
        line += *line == '\r';
        line += *line == '\n';
    }
    if (strcspn(line, line_ends) == 0) {
        return;
    }
    const char *value = line + strlen(key);
    char *old = memory_copy(value, strcspn(value, line_ends));
    char *path = moved_path(move, old);
    if (path != NULL) {
        struct buffer *bytes = &archive_add(adapted, file->name, file->date)->bytes;
        buffer_append(bytes, text, file->bytes.size);
        buffer_splice(bytes, (size_t)(value - text), strlen(old), path, strlen(path));
    }
    free(path);
    free(old);
}

static void adapt_own_ini(const struct move *move, const struct ini_file *own,
                          struct archive *adapted)
{
    char *name = memory_string(own->name);
    adapt_ini(move, &(struct archive_file){name, own->disk, .date = clock_date() / CLOCK_SECOND},
              adapted);
    free(name);
}

void adapt_files(const struct backup *backup, struct store *store, struct archive *adapted)
{
    const struct archive *contents = &backup->contents;
    const struct archive_file *players = archive_find(contents, players_name);
    struct ini_text backup_players = load_ini(players);
    struct ini_text *own_players = &store->files[STORE_PLAYERS]->ini;
    char *folder = file_absolute_path(store->folder);
    const struct move arriving = {backup->folder, folder, players == NULL ? &backup_players : NULL,
                                  own_players};
    const struct move staying = {folder, folder, own_players, &backup_players};

    const char *const naming_players[] = {settings_name, tournaments_name};
    for (size_t i = 0; i < COUNT_OF(naming_players); i++) {
        const struct archive_file *file = archive_find(contents, naming_players[i]);
        if (file != NULL) {
            adapt_ini(&arriving, file, adapted);
        } else if (players != NULL) {
            adapt_own_ini(&staying, store_ini(store, naming_players[i]), adapted);
        }
    }
    for (size_t i = 0; i < contents->count; i++) {
        const struct archive_file *file = &contents->files[i];
        if (ascii_has_prefix_fold(file->name, "drafts/") &&
            strcmp(path_extension(file->name), ".draft") == 0) {
            adapt_draft(&arriving, file, adapted);
        }
    }
    archive_sort(adapted);
    ini_text_free(&backup_players);
    free(folder);
}

void adapt_note_outside_paths(const struct backup *backup, struct buffer *notes)
{
    struct ini_text ini = load_ini(archive_find(&backup->contents, settings_name));
    for (size_t i = 0; i < ini.count; i++) {
        const char *path = ini.entries[i].value;
        char *name = name_within(backup->folder, path);
        char *note = memory_printf(_("%s is left out: it is not in the data folder\n"), path);
        if (name == NULL && path_root_length(path) > 0 && file_inspect(path).kind == FILE_FOLDER &&
            strstr(buffer_text(notes), note) == NULL) {
            buffer_printf(notes, "%s", note);
        }
        free(note);
        free(name);
    }
    ini_text_free(&ini);
}
