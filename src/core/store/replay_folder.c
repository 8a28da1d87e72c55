#include "core/store/replay_folder.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The arcade's own files are named GAME-20261225-183005-123456789.replay, after the moment in
 * universal time, so that they sort by age and two copies never choose the same name. Only files of
 * exactly that shape are ever let go. */
static const char moment_shape[] = "-00000000-000000-000000000";
static const char folder_name[] = "replays";
static const char extension[] = ".replay";
static const char kept_extension[] = ".kept.replay";

static bool has_shape(const char *text, const char *shape)
{
    for (; *shape != '\0'; text++, shape++) {
        if (*shape == '0' ? !isdigit((unsigned char)*text) : *text != *shape) {
            return false;
        }
    }
    return true;
}

/* Where the moment starts, if the name is one of ours with that ending; else NULL. */
static const char *find_moment(const char *name, const char *ending)
{
    const size_t tail = strlen(moment_shape) + strlen(ending);
    if (strlen(name) <= tail) {
        return NULL;
    }
    const char *moment = name + strlen(name) - tail;
    return has_shape(moment, moment_shape) && strcmp(moment + strlen(moment_shape), ending) == 0
               ? moment
               : NULL;
}

bool replay_folder_is_kept(const struct replay_file *file)
{
    return find_moment(file->name, extension) == NULL;
}

char *replay_folder_path(const struct store *store, const struct replay_file *file)
{
    char *name = path_join(folder_name, file->name);
    char *path = store_path(store, name);
    free(name);
    return path;
}

static struct file_list list_names(const struct store *store)
{
    struct file_list names = {0};
    struct error error;
    char *folder = store_path(store, folder_name);
    if (folder != NULL && file_inspect(folder).kind == FILE_FOLDER &&
        !file_list(folder, &names, &error)) {
        store_warn(store, "%s", error.message);
    }
    free(folder);
    return names;
}

/* The newcomer stays even if the clock has gone back and it sorts as the oldest. */
static void let_oldest_go(struct store *store, const char *game, const struct replay_file *newcomer)
{
    struct file_list names = list_names(store);
    int recent = 1;
    for (size_t i = names.count; i-- > 0;) {
        const char *name = names.names[i];
        if (strncmp(name, game, strlen(game)) == 0 &&
            find_moment(name, extension) == name + strlen(game) &&
            strcmp(name, newcomer->name) != 0 && ++recent > REPLAY_FOLDER_RECENT_LIMIT) {
            struct replay_file file;
            struct error gone_already;
            utf8_copy(file.name, sizeof file.name, name);
            replay_folder_delete(store, &file, &gone_already);
        }
    }
    file_list_free(&names);
}

bool replay_folder_add(struct store *store, struct replay *replay, struct replay_file *file)
{
    const int64_t now = clock_date();
    const time_t seconds = (time_t)(now / CLOCK_SECOND);
    struct tm universal;
    char moment[sizeof moment_shape];
    strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", gmtime_r(&seconds, &universal));
    snprintf(file->name, sizeof file->name, "%s-%s-%09" PRId64 "%s", replay->summary.game, moment,
             now % CLOCK_SECOND, extension);
    replay->summary.date = seconds;

    struct buffer bytes = {0};
    replay_encode(replay, &bytes);
    char *name = path_join(folder_name, file->name);
    store_begin(store);
    store_put_file(store, name, bytes.data, bytes.size);
    const bool saved = store_commit_or_hold(store);
    free(name);
    buffer_free(&bytes);
    if (saved) {
        let_oldest_go(store, replay->summary.game, file);
    } else {
        file->name[0] = '\0';
    }
    return saved;
}

bool replay_folder_keep(struct store *store, struct replay_file *file, bool keep,
                        struct error *error)
{
    if (file->name[0] == '\0') {
        return ERROR_FAIL(error, "this replay could not be saved");
    }
    if (keep == replay_folder_is_kept(file)) {
        return true;
    }
    const char *moment = find_moment(file->name, keep ? extension : kept_extension);
    if (moment == NULL) {
        return ERROR_FAIL(error, "a replay that you named yourself stays until you delete it");
    }
    struct replay_file renamed;
    snprintf(renamed.name, sizeof renamed.name, "%.*s%s",
             (int)(moment - file->name) + (int)strlen(moment_shape), file->name,
             keep ? kept_extension : extension);
    char *from = replay_folder_path(store, file);
    char *to = replay_folder_path(store, &renamed);
    const bool done = file_rename(from, to, error);
    free(from);
    free(to);
    if (done) {
        *file = renamed;
    }
    return done;
}

bool replay_folder_delete(struct store *store, const struct replay_file *file, struct error *error)
{
    char *path = replay_folder_path(store, file);
    const bool done = file_remove(path, error);
    free(path);
    return done;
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

bool replay_folder_write(const char *path, const struct replay *replay, struct error *error)
{
    struct buffer bytes = {0};
    replay_encode(replay, &bytes);
    const bool written = file_write(path, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    return written;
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

static int newest_first(const void *first, const void *second)
{
    const struct replay_folder_entry *a = first;
    const struct replay_folder_entry *b = second;
    if (a->summary.date != b->summary.date) {
        return a->summary.date > b->summary.date ? -1 : 1;
    }
    return strcmp(b->file.name, a->file.name);
}

struct replay_folder_list replay_folder_list(struct store *store)
{
    struct file_list names = list_names(store);
    struct replay_folder_list list = {.entries = memory_new(names.count, sizeof *list.entries)};
    for (size_t i = 0; i < names.count; i++) {
        if (ascii_equal_fold(path_extension(names.names[i]), extension)) {
            list.entries[list.count++] = read_entry(store, names.names[i]);
        }
    }
    file_list_free(&names);
    qsort(list.entries, list.count, sizeof *list.entries, newest_first);
    return list;
}

void replay_folder_list_free(struct replay_folder_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].problem);
    }
    free(list->entries);
    *list = (struct replay_folder_list){0};
}
