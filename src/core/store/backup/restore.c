#include "core/store/backup/restore.h"

#include "core/base/memory.h"
#include "core/os/file_entry.h"
#include "core/os/path.h"
#include "core/store/backup/adapt.h"
#include "core/store/ini_file.h"
#include "core/store/store_job.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct step {
    const struct archive_file *file;
    bool replaces;
};

enum stage { STAGE_NEW, STAGE_PLANNING, STAGE_EDITING, STAGE_EDITED, STAGE_DONE, STAGE_FAILED };

struct restoring {
    struct store *store;
    const struct backup *backup;
    enum restore_purpose purpose;
    struct store_job *job;

    /* The job's, while there is one. */
    enum stage stage;
    size_t next; /* The file to plan for, or the step to take. */
    struct archive adapted;
    struct step *steps; /* For the files to write, and the folders to make. */
    size_t count;
    struct restore_report report;
    struct error error;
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

static bool plan_file(struct restoring *restoring, const struct archive_file *file)
{
    const struct store *store = restoring->store;
    struct restore_report *report = &restoring->report;
    const bool folder = archive_is_folder(file);
    if (folder ? inspect(store, file->name).kind == FILE_FOLDER
               : holds(store, file->name, buffer_text(&file->bytes), file->bytes.size)) {
        report->same += !folder;
        return true;
    }
    const bool replaces = !folder && is_worth_keeping(store, file->name);
    restoring->steps[restoring->count++] = (struct step){file, replaces};
    report->replaced += replaces;
    report->added += !folder && !replaces;
    return check_way(store, file->name, &restoring->error);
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

static void begin_stage(struct restoring *restoring, enum stage stage)
{
    restoring->stage = stage;
    restoring->next = 0;
}

static bool check_all_names(struct restoring *restoring)
{
    begin_stage(restoring, STAGE_PLANNING);
    return restore_check_names(restoring->backup, &restoring->error) &&
           (!ignores_case(restoring->store) ||
            check_case(&restoring->backup->contents, &restoring->error));
}

/* The adapted files come first, and stand in for the backup's own. */
static bool plan_next(struct restoring *restoring)
{
    const struct archive *adapted = &restoring->adapted;
    const struct archive *contents = &restoring->backup->contents;
    const size_t index = restoring->next++;
    if (index < adapted->count) {
        return plan_file(restoring, &adapted->files[index]);
    }
    if (index < adapted->count + contents->count) {
        const struct archive_file *file = &contents->files[index - adapted->count];
        return archive_find(adapted, file->name) != NULL || plan_file(restoring, file);
    }
    begin_stage(restoring, restoring->purpose == RESTORE_APPLY ? STAGE_EDITING : STAGE_DONE);
    return restoring->report.replaced == 0 ||
           choose_keeping_place(restoring->store, contents, &restoring->report, &restoring->error);
}

static void edit_next_file(struct restoring *restoring)
{
    if (restoring->next == restoring->count) {
        begin_stage(restoring, STAGE_EDITED);
        return;
    }
    const struct step step = restoring->steps[restoring->next++];
    const struct archive_file *file = step.file;
    if (step.replaces) {
        char *kept = memory_printf("%s/%s", restoring->report.kept_in, file->name);
        store_move_file(restoring->store, file->name, kept);
        free(kept);
    }
    if (!archive_is_folder(file)) {
        store_put_file(restoring->store, file->name, buffer_text(&file->bytes), file->bytes.size);
    }
}

/* Nothing fails once it has made an edit. */
static bool plan_and_edit(struct job *job, void *context)
{
    (void)job;
    struct restoring *restoring = context;
    if (restoring->stage == STAGE_EDITING) {
        edit_next_file(restoring);
    } else if (!(restoring->stage == STAGE_NEW ? check_all_names : plan_next)(restoring)) {
        restoring->stage = STAGE_FAILED;
    }
    return restoring->stage >= STAGE_EDITED;
}

/* The journal has no place for dates or for empty folders, and no file is lost without them. */
static bool add_finishing_touches(struct job *job, void *context)
{
    (void)job;
    struct restoring *restoring = context;
    if (restoring->next == restoring->count) {
        restoring->stage = STAGE_DONE;
        return true;
    }
    const struct archive_file *file = restoring->steps[restoring->next++].file;
    char *path = store_path(restoring->store, file->name);
    struct error ignored;
    if (archive_is_folder(file)) {
        file_make_folder(path, &ignored);
    } else {
        file_entry_set_date(path, file->date);
    }
    free(path);
    return false;
}

struct restoring *restore_new(struct store *store, const struct backup *backup,
                              enum restore_purpose purpose)
{
    struct restoring *restoring = memory_new(1, sizeof *restoring);
    *restoring = (struct restoring){store, backup, .purpose = purpose};
    if (store->folder == NULL) {
        restoring->stage = STAGE_FAILED;
        error_format(&restoring->error, "there is no data folder");
    }
    return restoring;
}

struct job *restore_next(struct restoring *restoring)
{
    struct store *store = restoring->store;
    if (!store_job_end(restoring->job, &restoring->error)) {
        restoring->stage = STAGE_FAILED;
    }
    restoring->job = NULL;
    if (restoring->stage >= STAGE_DONE) {
        return NULL;
    }
    store_begin(store);
    if (restoring->stage == STAGE_NEW) {
        adapt_files(restoring->backup, store, &restoring->adapted);
        restoring->steps = memory_new(restoring->adapted.count + restoring->backup->contents.count,
                                      sizeof *restoring->steps);
        restoring->job = store_job_start(store, plan_and_edit, restoring);
    } else {
        restoring->job = store_job_start(store, add_finishing_touches, restoring);
    }
    return store_job_job(restoring->job);
}

bool restore_end(struct restoring *restoring, struct restore_report *report, struct error *error)
{
    while (restore_next(restoring) != NULL) {
    }
    const bool done = restoring->stage == STAGE_DONE;
    *report = restoring->report;
    *error = restoring->error;
    archive_free(&restoring->adapted);
    free(restoring->steps);
    free(restoring);
    return done;
}
