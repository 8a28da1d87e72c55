#include "core/store/backup/restore.h"

#include "core/base/memory.h"
#include "core/os/file_entry.h"
#include "core/os/path.h"
#include "core/store/backup/adapt.h"
#include "core/store/ini_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct step {
    const struct archive_file *file;
    bool replaces;
};

struct plan {
    struct archive adapted;
    struct step *steps; /* For the files to write, and the folders to make. */
    size_t count;
    struct restore_report *report;
};

bool restore_check_names(const struct backup *backup, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < backup->contents.count; i++) {
        ok = file_entry_check_name(backup->contents.files[i].name, error);
    }
    return ok;
}

static struct file_info inspect(const struct store *store, const char *name)
{
    char *path = store_path(store, name);
    const struct file_info info = file_inspect(path);
    free(path);
    return info;
}

/* It depends on the disk, and not on the system. An open store has its settings there. */
static bool ignores_case(const struct store *store)
{
    const struct file_info lower = inspect(store, "settings.ini");
    const struct file_info upper = inspect(store, "SETTINGS.INI");
    return upper.kind != FILE_MISSING && file_is_same(&lower, &upper);
}

static bool check_case(const struct archive *contents, struct error *error)
{
    struct archive folded = {0};
    for (size_t i = 0; i < contents->count; i++) {
        char *name = file_entry_fold_name(contents->files[i].name);
        archive_add(&folded, name, 0);
        free(name);
    }
    archive_sort(&folded);
    struct error clash;
    const bool ok = backup_check_clashes(&folded, &clash) ||
                    ERROR_FAIL(error, "%s, since letter case does not matter here", clash.message);
    archive_free(&folded);
    return ok;
}

static bool check_place(const struct store *store, const char *name, enum file_kind wanted,
                        struct error *error)
{
    char *path = store_path(store, name);
    const struct file_info info = file_inspect(path);
    bool ok = false;
    if (file_entry_is_link(path)) {
        error_format(error, "it is a link, and restoring writes through none");
    } else if (info.kind != FILE_MISSING && info.kind != wanted) {
        error_format(error, wanted == FILE_FOLDER ? "it is in the way of a folder"
                                                  : "it is in the way of a file");
    } else if (info.read_only) {
        error_format(error, "it is write-protected");
    } else {
        ok = true;
    }
    if (!ok) {
        error_prefix(error, path);
    }
    free(path);
    return ok;
}

/* Each folder on the way to a name, and then the file, unless the name ends with a slash. */
static bool check_way(const struct store *store, const char *name, struct error *error)
{
    bool ok = true;
    const char *part = name;
    for (const char *slash; ok && (slash = strchr(part, '/')) != NULL; part = slash + 1) {
        char *folder = memory_copy(name, (size_t)(slash - name));
        ok = check_place(store, folder, FILE_FOLDER, error);
        free(folder);
    }
    return ok && (*part == '\0' || check_place(store, name, FILE_REGULAR, error));
}

static bool holds(const struct store *store, const char *name, const char *bytes, size_t size)
{
    char *path = store_path(store, name);
    const struct file_info info = file_inspect(path);
    struct buffer found = {0};
    struct error ignored;
    const bool same = info.kind == FILE_REGULAR && info.size == size &&
                      file_read(path, size, &found, &ignored) && found.size == size &&
                      memcmp(found.data, bytes, size) == 0;
    buffer_free(&found);
    free(path);
    return same;
}

/* The settings that a first run leaves are nobody's work. */
static bool is_worth_keeping(const struct store *store, const char *name)
{
    const struct ini_file *own = store_ini(store, name);
    return inspect(store, name).kind == FILE_REGULAR &&
           (own == NULL || !holds(store, name, own->first_text, strlen(own->first_text)));
}

static bool plan_file(struct plan *plan, const struct store *store, const struct archive_file *file,
                      struct error *error)
{
    const bool folder = archive_is_folder(file);
    if (folder ? inspect(store, file->name).kind == FILE_FOLDER
               : holds(store, file->name, buffer_text(&file->bytes), file->bytes.size)) {
        plan->report->same += !folder;
        return true;
    }
    const bool replaces = !folder && is_worth_keeping(store, file->name);
    plan->steps[plan->count++] = (struct step){file, replaces};
    plan->report->replaced += replaces;
    plan->report->added += !folder && !replaces;
    return check_way(store, file->name, error);
}

/* Whether the backup has anything at that name, or under it. */
static bool has_within(const struct archive *contents, const char *name)
{
    bool found = false;
    for (size_t i = 0; !found && i < contents->count; i++) {
        found = strncmp(contents->files[i].name, name, strlen(name)) == 0;
    }
    return found;
}

/* A backup may itself hold what a restore replaced in this very minute. */
static bool choose_keeping_place(const struct store *store, const struct archive *contents,
                                 struct restore_report *report, struct error *error)
{
    char end[sizeof "-2147483647"] = "";
    for (int number = 2; report->kept_in[0] == '\0' || has_within(contents, report->kept_in);
         number++) {
        char *name = backup_dated_name(store->folder, RESTORE_REPLACED "/", end);
        snprintf(report->kept_in, sizeof report->kept_in, "%s", name);
        snprintf(end, sizeof end, "-%d", number);
        free(name);
    }
    if (archive_find(contents, RESTORE_REPLACED) != NULL) {
        return ERROR_FAIL(
            error,
            "the backup has a file named '%s', which is the folder for the files that it replaces",
            RESTORE_REPLACED);
    }
    return check_way(store, report->kept_in, error);
}

static bool make_plan(struct plan *plan, struct store *store, const struct backup *backup,
                      struct error *error)
{
    const struct archive *contents = &backup->contents;
    *plan->report = (struct restore_report){0};
    if (store->folder == NULL) {
        return ERROR_FAIL(error, "there is no data folder");
    }
    if (!restore_check_names(backup, error) ||
        (ignores_case(store) && !check_case(contents, error))) {
        return false;
    }
    adapt_files(backup, store, &plan->adapted);
    plan->steps = memory_new(plan->adapted.count + contents->count, sizeof *plan->steps);
    bool ok = true;
    for (size_t i = 0; ok && i < plan->adapted.count; i++) {
        ok = plan_file(plan, store, &plan->adapted.files[i], error);
    }
    for (size_t i = 0; ok && i < contents->count; i++) {
        const struct archive_file *file = &contents->files[i];
        ok =
            archive_find(&plan->adapted, file->name) != NULL || plan_file(plan, store, file, error);
    }
    return ok && (plan->report->replaced == 0 ||
                  choose_keeping_place(store, contents, plan->report, error));
}

static void free_plan(struct plan *plan)
{
    archive_free(&plan->adapted);
    free(plan->steps);
}

bool restore_preview(struct store *store, const struct backup *backup,
                     struct restore_report *report, struct error *error)
{
    struct plan plan = {.report = report};
    store_begin(store);
    const bool possible = make_plan(&plan, store, backup, error);
    store_commit_or_hold(store);
    free_plan(&plan);
    return possible;
}

static void write_files(const struct plan *plan, struct store *store)
{
    for (size_t i = 0; i < plan->count; i++) {
        const struct archive_file *file = plan->steps[i].file;
        if (plan->steps[i].replaces) {
            char *kept = memory_printf("%s/%s", plan->report->kept_in, file->name);
            store_move_file(store, file->name, kept);
            free(kept);
        }
        if (!archive_is_folder(file)) {
            store_put_file(store, file->name, buffer_text(&file->bytes), file->bytes.size);
        }
    }
}

/* The journal has no place for dates or for empty folders, and no file is lost without them. */
static void add_finishing_touches(const struct plan *plan, struct store *store)
{
    store_begin(store);
    for (size_t i = 0; i < plan->count; i++) {
        const struct archive_file *file = plan->steps[i].file;
        char *path = store_path(store, file->name);
        struct error ignored;
        if (archive_is_folder(file)) {
            file_make_folder(path, &ignored);
        } else {
            file_entry_set_date(path, file->date);
        }
        free(path);
    }
    store_commit_or_hold(store);
}

bool restore_apply(struct store *store, const struct backup *backup, struct restore_report *report,
                   struct error *error)
{
    struct plan plan = {.report = report};
    store_begin(store);
    bool restored = make_plan(&plan, store, backup, error);
    if (restored) {
        write_files(&plan, store);
        restored = store_commit(store, error);
    } else {
        store_commit_or_hold(store);
    }
    if (restored) {
        add_finishing_touches(&plan, store);
    }
    free_plan(&plan);
    return restored;
}
