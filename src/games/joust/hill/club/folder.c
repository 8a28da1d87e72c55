#include "games/joust/hill/club/folder.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/os/file_entry.h"
#include "core/os/path.h"
#include "games/joust/hill/club/charter.h"

#include <stdlib.h>
#include <string.h>

enum own { OWN_CHARTER, OWN_JOURNAL, OWN_RETIRED, OWN_LOCK, OWN_CHALLENGER, OWN_LINE, OWN_COUNT };

static const char *const own_names[OWN_COUNT] = {CHARTER_FILE,        CLUB_JOURNAL_FILE,
                                                 CLUB_RETIRED_FOLDER, ".hill.lock",
                                                 ".hill.challenger",  ".hill.line"};

struct paths {
    const char *folder;
    char *own[OWN_COUNT];
};

static struct paths paths_make(const char *folder)
{
    struct paths paths = {.folder = folder};
    for (enum own own = 0; own < OWN_COUNT; own++) {
        paths.own[own] = path_join(folder, own_names[own]);
    }
    return paths;
}

static void paths_free(struct paths *paths)
{
    for (enum own own = 0; own < OWN_COUNT; own++) {
        free(paths->own[own]);
    }
}

static bool exists(const char *path)
{
    return file_inspect(path).kind != FILE_MISSING || file_entry_is_link(path);
}

/* OWN_COUNT if the hill has no use for that name. */
static enum own find_own(const char *name)
{
    enum own own = 0;
    while (own < OWN_COUNT && !ascii_equal_fold(name, own_names[own])) {
        own++;
    }
    return own;
}

bool club_folder_owns(const char *folder, const char *name)
{
    const enum own own = find_own(name);
    return own < OWN_COUNT &&
           (charter_exists(folder) || (own == OWN_JOURNAL && club_journal_exists(folder)));
}

char *club_folder_of(const char *path)
{
    char *folder = path_folder(path);
    if (find_own(path_name(folder)) == OWN_RETIRED && !charter_exists(folder)) {
        char *retired = folder;
        folder = path_folder(retired);
        free(retired);
    }
    if (!charter_exists(folder)) {
        free(folder);
        return NULL;
    }
    return folder;
}

/* It may be a charter that was written by hand, with a slip in it. */
static bool refuse_file(const char *folder, const char *path, struct error *error)
{
    struct error slip;
    if (strcmp(path_name(path), CHARTER_FILE) == 0 &&
        !charter_read(folder, &(struct charter){0}, &slip)) {
        return ERROR_FAIL(error, "%s; mend it, or rename it if it is not meant for the hill",
                          slip.message);
    }
    return ERROR_FAIL(error, "%s: a club's hill needs this name, so rename the file", path);
}

bool club_folder_check_names(const char *folder, struct error *error)
{
    struct file_list files;
    struct error none_listed;
    file_list(folder, &files, &none_listed);
    bool ok = true;
    for (size_t i = 0; ok && i < files.count; i++) {
        const char *name = files.names[i];
        char *path = path_join(folder, name);
        ok = find_own(name) == OWN_COUNT || file_inspect(path).kind != FILE_REGULAR ||
             club_folder_owns(folder, name) || refuse_file(folder, path, error);
        free(path);
    }
    file_list_free(&files);
    return ok;
}

/* A merge can bring in a link, through which a write would land outside the folder. This comes
 * before the lock, so files may come and go as it looks. */
static bool check_kinds(const struct paths *paths, struct error *error)
{
    for (enum own own = 0; own < OWN_COUNT; own++) {
        const char *path = paths->own[own];
        const bool folder = own == OWN_RETIRED;
        const enum file_kind kind = file_inspect(path).kind;
        if (file_entry_is_link(path) ||
            (kind != FILE_MISSING && kind != (folder ? FILE_FOLDER : FILE_REGULAR))) {
            return ERROR_FAIL(error,
                              folder ? "%s: the hill needs a plain folder of this name"
                                     : "%s: the hill needs a plain file of this name",
                              path);
        }
    }
    return true;
}

static bool is_taken(const struct file_list *retired, const struct club_entry *entry,
                     const char *name)
{
    bool taken = false;
    for (size_t i = 0; i < retired->count && !taken; i++) {
        taken = utf8_equal_fold(retired->names[i], name);
    }
    for (size_t i = 0; i < entry->move_count && !taken; i++) {
        taken = utf8_equal_fold(entry->moves[i].retired, name);
    }
    return taken;
}

/* "rush.bf", or else "rush.2.bf" and so on. */
static char *free_retired_name(const char *folder, const struct club_entry *entry, const char *file)
{
    char *path = path_join(folder, CLUB_RETIRED_FOLDER);
    struct file_list retired;
    struct error none_listed;
    file_list(path, &retired, &none_listed);
    const char *extension = path_extension(file);
    char *name = memory_string(file);
    for (unsigned number = 2; is_taken(&retired, entry, name); number++) {
        free(name);
        name = memory_printf("%.*s.%u%s", (int)(extension - file), file, number, extension);
    }
    file_list_free(&retired);
    free(path);
    return name;
}

void club_folder_plan_move(const char *folder, struct club_entry *entry, const char *file,
                           bool replaced)
{
    char *name = free_retired_name(folder, entry, file);
    club_entry_add_move(entry, file, name, replaced);
    free(name);
}

/* It does nothing if that has been done, and so never replaces a file. */
static bool retire(const struct paths *paths, const char *from, const char *name,
                   struct error *error)
{
    char *to = path_join(paths->own[OWN_RETIRED], name);
    const bool ok =
        !exists(from) || exists(to) ||
        (file_make_folder(paths->own[OWN_RETIRED], error) && file_rename(from, to, error));
    free(to);
    return ok;
}

static bool make_moves(const struct paths *paths, const struct club_entry *entry, bool replaced,
                       struct error *error)
{
    bool ok = true;
    for (const struct club_move *move = entry->moves; ok && move < entry->moves + entry->move_count;
         move++) {
        char *from = path_join(paths->folder, move->file);
        ok = move->replaced != replaced || move == club_entry_fall(entry) ||
             retire(paths, from, move->retired, error);
        free(from);
    }
    return ok;
}

/* If someone has put a file in its place since a kill, that stays, and the challenger retires. */
static bool place_challenger(const struct paths *paths, const struct club_entry *entry,
                             struct error *error)
{
    const char *from = paths->own[OWN_CHALLENGER];
    const struct club_move *fall = club_entry_fall(entry);
    char *to = path_join(paths->folder, entry->file);
    bool ok = fall != NULL ? retire(paths, from, fall->retired, error)
                           : exists(to) || file_rename(from, to, error);
    free(to);
    if (ok && exists(from)) {
        char *name = free_retired_name(paths->folder, entry, entry->file);
        ok = retire(paths, from, name, error);
        free(name);
    }
    return ok;
}

static bool carry_out(const struct paths *paths, const struct club_entry *entry, const char *line,
                      struct error *error)
{
    const bool placed =
        !exists(paths->own[OWN_CHALLENGER]) ||
        (make_moves(paths, entry, true, error) && place_challenger(paths, entry, error));
    if (!placed || !make_moves(paths, entry, false, error) ||
        !club_journal_add(paths->folder, line, error) ||
        !file_remove(paths->own[OWN_LINE], error)) {
        const struct error cause = *error;
        return ERROR_FAIL(error, "%s; the submission of %s is kept, and ends once that is mended",
                          cause.message, entry->name);
    }
    file_sync_folder_of(paths->own[OWN_LINE]);
    return true;
}

static bool finish(const struct paths *paths, struct error *error)
{
    const char *path = paths->own[OWN_LINE];
    struct buffer line = {0};
    if (!exists(path)) {
        return true;
    }
    if (!file_read(path, CLUB_JOURNAL_MAX_SIZE, &line, error)) {
        return false;
    }
    char *words = memory_string(line.data);
    struct club_entry entry;
    const bool ok = club_entry_parse(words, &entry)
                        ? carry_out(paths, &entry, line.data, error)
                        : ERROR_FAIL(error, "%s: this is no line of a hill's journal", path);
    club_entry_free(&entry);
    free(words);
    buffer_free(&line);
    return ok;
}

bool club_folder_hold(const char *folder, enum club_purpose purpose, struct club_hold *hold,
                      struct error *error)
{
    struct paths paths = paths_make(folder);
    const bool writes = purpose == CLUB_TO_CHANGE || exists(paths.own[OWN_LINE]);
    const bool locks = writes || exists(paths.own[OWN_LOCK]);
    bool ok = !(locks || charter_exists(folder)) || check_kinds(&paths, error);
    hold->locked = ok && locks && file_lock(paths.own[OWN_LOCK], &hold->lock, error);
    ok = ok && (hold->locked ? finish(&paths, error) : !writes);
    if (!ok) {
        club_folder_release(hold);
    }
    paths_free(&paths);
    return ok;
}

void club_folder_release(struct club_hold *hold)
{
    if (hold->locked) {
        file_unlock(&hold->lock);
    }
    hold->locked = false;
}

bool club_folder_settle(const char *folder, struct error *error)
{
    char *line = path_join(folder, own_names[OWN_LINE]);
    struct club_hold hold = {0};
    const bool ok = !exists(line) || club_folder_hold(folder, CLUB_TO_READ, &hold, error);
    club_folder_release(&hold);
    free(line);
    return ok;
}

/* What can be foreseen to fail does so before the submission has happened. */
static bool check_writes(const struct paths *paths, const struct club_entry *entry,
                         struct error *error)
{
    bool ok = file_check_write(paths->own[OWN_JOURNAL], error) &&
              (entry->move_count == 0 || file_make_folder(paths->own[OWN_RETIRED], error));
    for (size_t i = 0; ok && i < entry->move_count; i++) {
        char *path = path_join(paths->own[OWN_RETIRED], entry->moves[i].retired);
        ok = file_check_write(path, error);
        free(path);
    }
    return ok;
}

bool club_folder_commit(const char *folder, const struct club_entry *entry,
                        const struct buffer *challenger, struct error *error)
{
    struct paths paths = paths_make(folder);
    struct buffer line = {0};
    club_entry_format(entry, &line);
    const bool ok =
        check_writes(&paths, entry, error) &&
        file_write(paths.own[OWN_CHALLENGER], buffer_text(challenger), challenger->size, error) &&
        file_write(paths.own[OWN_LINE], line.data, line.size, error) &&
        carry_out(&paths, entry, line.data, error);
    buffer_free(&line);
    paths_free(&paths);
    return ok;
}
