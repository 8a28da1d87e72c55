#include "core/store/backup/gather.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/file_entry.h"
#include "core/os/path.h"
#include "core/store/backup/adapt.h"

#include <stdlib.h>
#include <string.h>

struct walk {
    struct backup backup;
    struct file_info output;
    uint64_t size;
    struct buffer *notes;
};

/* The folders that the walk is within, so that a link cannot lead it round. */
struct trail {
    struct file_info folder;
    const struct trail *outer;
};

void gather_free(struct gathered *gathered)
{
    buffer_free(&gathered->zip);
    buffer_free(&gathered->notes);
}

static bool is_on_trail(const struct trail *trail, const struct file_info *folder)
{
    while (trail != NULL && !file_is_same(&trail->folder, folder)) {
        trail = trail->outer;
    }
    return trail != NULL;
}

/* NULL if it belongs in the backup. */
static const char *reason_to_leave_out(const char *path, const char *name,
                                       const struct file_info *info, const struct trail *trail)
{
    if (ascii_equal_fold(name, BACKUP_MANIFEST)) {
        return _("a backup's manifest has that name");
    }
    switch (info->kind) {
    case FILE_MISSING: /* If it is no link, reading it will say what is wrong. */
        return file_entry_is_link(path) ? _("it is a link that leads nowhere") : NULL;
    case FILE_REGULAR:
        return backup_is_original(path) ? _("it is a backup itself") : NULL;
    case FILE_FOLDER:
        return is_on_trail(trail, info) ? _("it is a link to a folder that holds it") : NULL;
    default:
        return _("it is neither a file nor a folder");
    }
}

static bool add(struct walk *walk, const char *name, const struct file_info *info,
                struct error *error)
{
    struct archive *contents = &walk->backup.contents;
    archive_add(contents, name, info->modified / CLOCK_SECOND);
    walk->size += info->kind == FILE_REGULAR ? info->size : 0;
    if (!archive_check_name(name, error) ||
        !archive_check_limits(backup_limits, contents->count, walk->size, error)) {
        error_prefix(error, walk->backup.folder);
        return false;
    }
    return true;
}

/* Lists the files, so that too many or too much is refused before any is read. `within` is empty,
 * or the folder's name with a slash. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than a name is long. */
static bool list_folder(struct walk *walk, const char *within, const struct trail *trail,
                        struct error *error)
{
    char *folder = path_join(walk->backup.folder, within);
    struct file_list list;
    bool ok = file_list(folder, &list, error);
    if (ok && list.count == 0 && within[0] != '\0') {
        ok = add(walk, within, &trail->folder, error);
    }
    for (size_t i = 0; ok && i < list.count; i++) {
        char *name = memory_printf("%s%s", within, list.names[i]);
        char *path = path_join(folder, list.names[i]);
        const struct file_info info = file_inspect(path);
        const char *reason = reason_to_leave_out(path, name, &info, trail);
        if (info.kind == FILE_REGULAR && file_is_same(&info, &walk->output)) {
            /* It is about to be replaced by this backup. */
        } else if (reason != NULL) {
            buffer_printf(walk->notes, _("%s is left out: %s\n"), name, reason);
        } else if (info.kind == FILE_FOLDER) {
            char *inner = memory_printf("%s/", name);
            ok = list_folder(walk, inner, &(struct trail){info, trail}, error);
            free(inner);
        } else {
            ok = add(walk, name, &info, error);
        }
        free(path);
        free(name);
    }
    file_list_free(&list);
    free(folder);
    return ok;
}

static bool read_files(struct backup *backup, struct error *error)
{
    const size_t limit = backup_limits.mebibytes * 1024 * 1024;
    bool ok = true;
    for (size_t i = 0; ok && i < backup->contents.count; i++) {
        struct archive_file *file = &backup->contents.files[i];
        char *path = path_join(backup->folder, file->name);
        ok = archive_is_folder(file) || file_read(path, limit, &file->bytes, error);
        free(path);
    }
    return ok;
}

/* The part for which the folder must be locked. */
static bool take_snapshot(struct walk *walk, const char *folder, struct error *error)
{
    walk->backup.folder = file_absolute_path(folder);
    walk->backup.date = clock_date() / CLOCK_SECOND;
    return list_folder(walk, "", &(struct trail){file_inspect(folder), NULL}, error) &&
           read_files(&walk->backup, error);
}

static bool pack(struct backup *backup, struct gathered *gathered, struct error *error)
{
    archive_sort(&backup->contents);
    adapt_note_outside_paths(backup, &gathered->notes);
    gathered->files = backup_file_count(backup);
    const bool packed = gathered->files == 0 ? ERROR_FAIL(error, "there is nothing to back up")
                                             : backup_encode(backup, &gathered->zip, error);
    if (!packed) {
        error_prefix(error, backup->folder);
    }
    return packed;
}

bool gather_store(struct store *store, struct gathered *gathered, struct error *error)
{
    *gathered = (struct gathered){0};
    if (store->folder == NULL) {
        return ERROR_FAIL(error, "there is no data folder");
    }
    struct walk walk = {.notes = &gathered->notes};
    store_begin(store);
    bool ok = take_snapshot(&walk, store->folder, error);
    store_commit_or_hold(store);
    if (store->said_unwritable) {
        buffer_printf(&gathered->notes, _("Any change that could not be saved is left out\n"));
    }
    ok = ok && pack(&walk.backup, gathered, error);
    backup_free(&walk.backup);
    return ok;
}

static void note_warning(void *notes, const char *message)
{
    buffer_printf(notes, "%s\n", message);
}

/* Opening a store would give the folder its first settings, and set damaged files aside. So this
 * takes the store's lock by itself, if there is one and it can. */
bool gather_folder(const char *folder, const char *output, struct gathered *gathered,
                   struct error *error)
{
    *gathered = (struct gathered){0};
    struct walk walk = {.output = file_inspect(output), .notes = &gathered->notes};
    char *lock_path = path_join(folder, STORE_LOCK_FILE);
    char *journal_path = path_join(folder, STORE_JOURNAL_FILE);
    struct file_lock lock;
    struct error ignored;
    const bool locked =
        file_inspect(lock_path).kind == FILE_REGULAR && file_lock(lock_path, &lock, &ignored);
    const bool unfinished = file_inspect(journal_path).kind != FILE_MISSING;
    bool ok = !unfinished && take_snapshot(&walk, folder, error);
    if (locked) {
        file_unlock(&lock);
    }
    if (unfinished) {
        struct store *store = store_open(folder, note_warning, &gathered->notes);
        store_begin(store);
        ok = take_snapshot(&walk, folder, error);
        store_commit_or_hold(store);
        store_close(store);
    }
    ok = ok && pack(&walk.backup, gathered, error);
    backup_free(&walk.backup);
    free(journal_path);
    free(lock_path);
    return ok;
}
