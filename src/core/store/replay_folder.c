#include "core/store/replay_folder.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/store/store_job.h"

#include <stdlib.h>
#include <string.h>

static const char folder_name[] = "replays";

/* Within the data folder. The caller frees it. */
static char *stored_name(const struct replay_file *file)
{
    return memory_printf("%s/%s", folder_name, file->name);
}

char *replay_folder_path(const struct store *store, const struct replay_file *file)
{
    char *folder = store_path(store, folder_name);
    char *path = folder != NULL ? path_join(folder, file->name) : NULL;
    free(folder);
    return path;
}

static struct file_info inspect(const struct store *store, const struct replay_file *file)
{
    char *path = file->name[0] != '\0' ? replay_folder_path(store, file) : NULL;
    const struct file_info info =
        path != NULL ? file_inspect(path) : (struct file_info){.kind = FILE_MISSING};
    free(path);
    return info;
}

/* A clock may be as coarse as a browser's, or have been put back. */
static struct replay_file unused_file(const struct store *store, const char *game, int64_t date)
{
    struct replay_file file = replay_file_make(game, date);
    while (inspect(store, &file).kind != FILE_MISSING) {
        file = replay_file_make(game, ++date);
    }
    return file;
}

bool replay_folder_add(struct store *store, struct replay *replay, struct replay_file *file)
{
    const int64_t now = clock_date();
    struct buffer bytes = {0};
    replay->summary.date = now / CLOCK_SECOND;
    replay_encode(replay, &bytes);
    store_begin(store);
    *file = unused_file(store, replay->summary.game, now);
    char *name = stored_name(file);
    store_put_file(store, name, bytes.data, bytes.size);
    const bool saved = store_commit_or_hold(store);
    free(name);
    buffer_free(&bytes);
    if (!saved) {
        file->name[0] = '\0';
    }
    return saved;
}

/* Finds another file that differs from this one only in its title. Where letter case does not
 * matter, another name need not be another file. */
static bool find_namesake(const struct store *store, const struct replay_file *file,
                          struct replay_file *other)
{
    const struct file_info own = inspect(store, file);
    struct file_list names = store_list(store, folder_name);
    bool found = false;
    for (size_t i = 0; i < names.count && !found; i++) {
        if (replay_file_same_date(file->name, names.names[i])) {
            struct replay_file candidate;
            utf8_copy(candidate.name, sizeof candidate.name, names.names[i]);
            const struct file_info info = inspect(store, &candidate);
            found = !file_is_same(&own, &info);
            *other = found ? candidate : *other;
        }
    }
    file_list_free(&names);
    return found;
}

bool replay_folder_follow(struct store *store, struct replay_file *file)
{
    return inspect(store, file).kind != FILE_MISSING || find_namesake(store, file, file);
}

static struct replay_folder_entry read_entry(const struct store *store, const char *name)
{
    struct replay_folder_entry entry = {0};
    utf8_copy(entry.file.name, sizeof entry.file.name, name);
    char *path = replay_folder_path(store, &entry.file);
    const struct file_info info = file_inspect(path);
    struct buffer bytes = {0};
    struct error error;
    if (info.kind != FILE_REGULAR) {
        entry.problem = memory_string("not a file");
    } else if (!file_read(path, REPLAY_MAX_SIZE, &bytes, &error)) {
        entry.problem = memory_string(error_cause(&error, path));
    } else if (!replay_decode_summary(bytes.data, bytes.size, &entry.summary, &error)) {
        entry.summary = (struct replay_summary){0};
        entry.problem = memory_string(error.message);
    }
    if (entry.summary.date == 0) {
        entry.summary.date = info.modified / CLOCK_SECOND;
    }
    buffer_free(&bytes);
    free(path);
    return entry;
}

bool replay_folder_find(struct store *store, struct replay_file file,
                        struct replay_folder_entry *entry)
{
    if (!replay_folder_follow(store, &file)) {
        return false;
    }
    *entry = read_entry(store, file.name);
    const bool sound = entry->problem == NULL;
    free(entry->problem);
    entry->problem = NULL;
    return sound;
}

/* The date is what keeps two files of one title apart, so a file that has none of its own gets one.
 */
static struct replay_file dated_form(const struct store *store, const struct replay_file *file)
{
    struct replay_file other = {0};
    if (replay_file_is_dated(file->name) && !find_namesake(store, file, &other)) {
        return *file;
    }
    const struct replay_folder_entry entry = read_entry(store, file->name);
    free(entry.problem);
    return unused_file(store, entry.summary.game, clock_date());
}

bool replay_folder_rename(struct store *store, struct replay_file *file, const char *title,
                          struct error *error)
{
    if (utf8_length(title, strlen(title)) > REPLAY_FILE_TITLE_LENGTH) {
        return ERROR_FAIL(error, "A name can have up to %d letters.", REPLAY_FILE_TITLE_LENGTH);
    }
    store_begin(store);
    if (!replay_folder_follow(store, file)) {
        store_commit_or_hold(store);
        return ERROR_FAIL(error, "The replay was deleted, or could not be saved.");
    }
    const struct replay_file dated = dated_form(store, file);
    const struct replay_file renamed = replay_file_with_title(&dated, title);
    char *from = stored_name(file);
    char *to = stored_name(&renamed);
    if (strcmp(from, to) != 0) {
        store_move_file(store, from, to);
    }
    const bool done = store_commit(store, error);
    free(from);
    free(to);
    if (done) {
        *file = renamed;
    }
    return done;
}

static bool delete_next(struct job *job, void *context)
{
    (void)job;
    struct replay_deletion *deletion = context;
    if (deletion->examined == deletion->count) {
        return true;
    }
    const struct replay_file *file = &deletion->files[deletion->examined++];
    const enum file_kind kind = inspect(deletion->store, file).kind;
    if (kind != FILE_MISSING && kind != FILE_FOLDER) {
        char *name = stored_name(file);
        store_remove_file(deletion->store, name);
        free(name);
        deletion->deleted++;
    }
    return false;
}

struct store_job *replay_folder_delete(struct replay_deletion *deletion)
{
    store_begin(deletion->store);
    return store_job_start(deletion->store, delete_next, deletion);
}

bool replay_folder_read(const char *path, struct replay *replay, struct error *error)
{
    struct buffer bytes = {0};
    if (!file_read(path, REPLAY_MAX_SIZE, &bytes, error)) {
        return false;
    }
    const bool decoded = replay_decode(bytes.data, bytes.size, replay, error);
    if (!decoded) {
        error_prefix(error, path);
    }
    buffer_free(&bytes);
    return decoded;
}

bool replay_folder_load(struct store *store, struct replay_file file, struct replay *replay,
                        struct error *error)
{
    if (!replay_folder_follow(store, &file)) {
        return ERROR_FAIL(error, "The replay was deleted, or could not be saved.");
    }
    char *path = replay_folder_path(store, &file);
    const bool read = replay_folder_read(path, replay, error);
    free(path);
    return read;
}

/* Within a second, the arcade's names tell the order, once past the game. */
static const char *moment_of(const struct replay_file *file)
{
    return replay_file_is_dated(file->name) ? strchr(file->name, '-') : file->name;
}

static int newest_first(const void *first, const void *second)
{
    const struct replay_folder_entry *a = first;
    const struct replay_folder_entry *b = second;
    if (a->summary.date != b->summary.date) {
        return a->summary.date > b->summary.date ? -1 : 1;
    }
    const int order = strcmp(moment_of(&b->file), moment_of(&a->file));
    return order != 0 ? order : strcmp(b->file.name, a->file.name);
}

struct replay_folder_list replay_folder_list(struct store *store)
{
    struct file_list names = store_list(store, folder_name);
    struct replay_folder_list list = {.entries = memory_new(names.count, sizeof *list.entries)};
    for (size_t i = 0; i < names.count; i++) {
        if (replay_file_has_extension(names.names[i])) {
            list.entries[list.count++] = read_entry(store, names.names[i]);
        }
    }
    file_list_free(&names);
    qsort(list.entries, list.count, sizeof *list.entries, newest_first);
    return list;
}

const struct replay_folder_entry *replay_folder_list_find(const struct replay_folder_list *list,
                                                          const struct replay_folder_entry *entry)
{
    return list->count > 0
               ? bsearch(entry, list->entries, list->count, sizeof *list->entries, newest_first)
               : NULL;
}

void replay_folder_list_free(struct replay_folder_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].problem);
    }
    free(list->entries);
    *list = (struct replay_folder_list){0};
}
