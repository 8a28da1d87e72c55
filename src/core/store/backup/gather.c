#include "core/store/backup/gather.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/file_entry.h"
#include "core/os/path.h"
#include "core/store/backup/adapt.h"
#include "core/store/store_job.h"

#include <stdlib.h>
#include <string.h>

/* A folder that is being listed. Those round it are kept so that no link can lead back to one. */
struct trail {
    struct file_info folder;
    char *within; /* Empty, or the folder's name with a slash. */
    struct file_list list;
    size_t listed;
    struct trail *outer;
};

enum stage {
    STAGE_NEW,
    STAGE_LISTING,
    STAGE_READING,
    STAGE_READ,
    STAGE_PACKING,
    STAGE_PACKED,
    STAGE_FAILED
};

struct gathering {
    struct store *store;
    struct store_job *reading;
    struct job *packing;

    /* The job's, while there is one. */
    enum stage stage;
    struct file_info output;
    struct trail *trail;
    uint64_t size;
    size_t next; /* The file to read, or to pack. */
    struct backup backup;
    struct gathered gathered;
    struct error error;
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

static bool add(struct gathering *gathering, const char *name, const struct file_info *info)
{
    struct archive *contents = &gathering->backup.contents;
    struct error *error = &gathering->error;
    archive_add(contents, name, info->modified / CLOCK_SECOND);
    gathering->size += info->kind == FILE_REGULAR ? info->size : 0;
    if (!archive_check_name(name, error) ||
        !archive_check_limits(backup_limits, contents->count, gathering->size, error)) {
        error_prefix(error, gathering->backup.folder);
        return false;
    }
    return true;
}

/* The data folder's own name is empty. */
static bool enter_folder(struct gathering *gathering, const char *name,
                         const struct file_info *info)
{
    const bool inner = name[0] != '\0';
    struct trail *trail = memory_new(1, sizeof *trail);
    *trail = (struct trail){*info, memory_printf("%s%s", name, inner ? "/" : ""),
                            .outer = gathering->trail};
    gathering->trail = trail;
    char *path = path_join(gathering->backup.folder, trail->within);
    const bool listed = file_list(path, &trail->list, &gathering->error);
    free(path);
    return listed && (!inner || trail->list.count > 0 || add(gathering, trail->within, info));
}

static void leave_folder(struct gathering *gathering)
{
    struct trail *trail = gathering->trail;
    gathering->trail = trail->outer;
    file_list_free(&trail->list);
    free(trail->within);
    free(trail);
}

/* All are listed first, so that too many or too much is refused before any is read. */
static bool list_next(struct gathering *gathering)
{
    struct trail *trail = gathering->trail;
    if (trail->listed == trail->list.count) {
        leave_folder(gathering);
        gathering->stage = gathering->trail != NULL ? STAGE_LISTING : STAGE_READING;
        return true;
    }
    char *name = memory_printf("%s%s", trail->within, trail->list.names[trail->listed++]);
    char *path = path_join(gathering->backup.folder, name);
    const struct file_info info = file_inspect(path);
    const char *reason = reason_to_leave_out(path, name, &info, trail);
    bool ok = true;
    if (info.kind == FILE_REGULAR && file_is_same(&info, &gathering->output)) {
        /* It is about to be replaced by this backup. */
    } else if (reason != NULL) {
        buffer_printf(&gathering->gathered.notes, _("%s is left out: %s\n"), name, reason);
    } else if (info.kind == FILE_FOLDER) {
        ok = enter_folder(gathering, name, &info);
    } else {
        ok = add(gathering, name, &info);
    }
    free(path);
    free(name);
    return ok;
}

static bool read_next(struct gathering *gathering)
{
    struct backup *backup = &gathering->backup;
    if (gathering->next == backup->contents.count) {
        gathering->stage = STAGE_READ;
        return true;
    }
    struct archive_file *file = &backup->contents.files[gathering->next++];
    char *path = path_join(backup->folder, file->name);
    const bool read =
        archive_is_folder(file) ||
        file_read(path, backup_limits.mebibytes * 1024 * 1024, &file->bytes, &gathering->error);
    free(path);
    return read;
}

static bool begin_listing(struct gathering *gathering)
{
    const struct file_info info = file_inspect(gathering->backup.folder);
    gathering->backup.date = clock_date() / CLOCK_SECOND;
    gathering->stage = STAGE_LISTING;
    return enter_folder(gathering, "", &info);
}

/* The job for which the folder must be locked. */
static bool take_snapshot(struct job *job, void *context)
{
    (void)job;
    struct gathering *gathering = context;
    const bool ok = gathering->stage == STAGE_NEW       ? begin_listing(gathering)
                    : gathering->stage == STAGE_LISTING ? list_next(gathering)
                                                        : read_next(gathering);
    gathering->stage = ok ? gathering->stage : STAGE_FAILED;
    return gathering->stage >= STAGE_READ;
}

static bool pack(struct job *job, void *context)
{
    struct gathering *gathering = context;
    struct backup *backup = &gathering->backup;
    struct gathered *gathered = &gathering->gathered;
    if (gathering->stage == STAGE_READ) {
        archive_sort(&backup->contents);
        adapt_note_outside_paths(backup, &gathered->notes);
        gathered->files = backup_file_count(backup);
        gathering->stage = STAGE_PACKING;
        gathering->next = 0;
        job_expect(job, backup->contents.count);
    }
    if (gathering->next < backup->contents.count) {
        archive_deflate(&backup->contents.files[gathering->next++]);
        job_advance(job, 1);
        return false;
    }
    const bool packed = gathered->files == 0
                            ? ERROR_FAIL(&gathering->error, "there is nothing to back up")
                            : backup_encode(backup, &gathered->zip, &gathering->error);
    if (!packed) {
        error_prefix(&gathering->error, backup->folder);
    }
    gathering->stage = packed ? STAGE_PACKED : STAGE_FAILED;
    return true;
}

static struct gathering *gathering_of(const char *folder)
{
    struct gathering *gathering = memory_new(1, sizeof *gathering);
    if (folder != NULL) {
        gathering->backup.folder = file_absolute_path(folder);
    } else {
        gathering->stage = STAGE_FAILED;
        error_format(&gathering->error, "there is no data folder");
    }
    return gathering;
}

struct gathering *gather_new(struct store *store)
{
    struct gathering *gathering = gathering_of(store->folder);
    gathering->store = store;
    return gathering;
}

static void unlock(struct gathering *gathering)
{
    struct error changes_nothing;
    store_job_end(gathering->reading, &changes_nothing);
    gathering->reading = NULL;
}

struct job *gather_next(struct gathering *gathering)
{
    unlock(gathering);
    if (gathering->packing != NULL) {
        job_join(gathering->packing);
    } else if (gathering->stage == STAGE_NEW) {
        store_begin(gathering->store);
        gathering->reading = store_job_start(gathering->store, take_snapshot, gathering);
        return store_job_job(gathering->reading);
    } else if (gathering->stage == STAGE_READ) {
        if (gathering->store->said_unwritable) {
            buffer_printf(&gathering->gathered.notes,
                          _("Any change that could not be saved is left out\n"));
        }
        gathering->packing = job_spawn(pack, gathering, 1);
        return gathering->packing;
    }
    return NULL;
}

bool gather_end(struct gathering *gathering, struct gathered *gathered, struct error *error)
{
    if (gathering->reading != NULL) {
        job_stop(store_job_job(gathering->reading));
    }
    unlock(gathering);
    job_free(gathering->packing);
    while (gathering->trail != NULL) {
        leave_folder(gathering);
    }
    const bool packed = gathering->stage == STAGE_PACKED;
    *gathered = gathering->gathered;
    *error = gathering->error;
    backup_free(&gathering->backup);
    free(gathering);
    return packed;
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
    struct gathering *gathering = gathering_of(folder);
    gathering->output = file_inspect(output);
    char *lock_path = path_join(folder, STORE_LOCK_FILE);
    char *journal_path = path_join(folder, STORE_JOURNAL_FILE);
    struct file_lock lock;
    struct error ignored;
    const bool locked =
        file_inspect(lock_path).kind == FILE_REGULAR && file_lock(lock_path, &lock, &ignored);
    const bool unfinished = file_inspect(journal_path).kind != FILE_MISSING;
    if (!unfinished) {
        job_run(take_snapshot, gathering, 1);
    }
    if (locked) {
        file_unlock(&lock);
    }
    if (unfinished) {
        struct store *store = store_open(folder, note_warning, &gathering->gathered.notes);
        store_begin(store);
        job_run(take_snapshot, gathering, 1);
        store_commit_or_hold(store);
        store_close(store);
    }
    if (gathering->stage == STAGE_READ) {
        job_run(pack, gathering, 1);
    }
    free(journal_path);
    free(lock_path);
    return gather_end(gathering, gathered, error);
}
