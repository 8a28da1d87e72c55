#include "core/store/shelf.h"

#include "core/base/memory.h"
#include "core/base/path.h"
#include "core/base/utf8.h"
#include "core/os/clock.h"
#include "core/os/file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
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

bool shelf_is_kept(const struct shelf_slot *slot)
{
    return find_moment(slot->name, extension) == NULL;
}

char *shelf_path(const struct store *store, const struct shelf_slot *slot)
{
    char *name = path_join(folder_name, slot->name);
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
static void let_oldest_go(struct store *store, const char *game, const struct shelf_slot *newcomer)
{
    struct file_list names = list_names(store);
    int recent = 1;
    for (size_t i = names.count; i-- > 0;) {
        const char *name = names.names[i];
        if (strncmp(name, game, strlen(game)) == 0 &&
            find_moment(name, extension) == name + strlen(game) &&
            strcmp(name, newcomer->name) != 0 && ++recent > SHELF_RECENT_LIMIT) {
            struct shelf_slot slot;
            struct error gone_already;
            utf8_copy(slot.name, sizeof slot.name, name);
            shelf_delete(store, &slot, &gone_already);
        }
    }
    file_list_free(&names);
}

bool shelf_add(struct store *store, struct replay *replay, struct shelf_slot *slot)
{
    const int64_t now = clock_date();
    const time_t seconds = (time_t)(now / CLOCK_SECOND);
    struct tm universal;
    char moment[sizeof moment_shape];
    strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", gmtime_r(&seconds, &universal));
    snprintf(slot->name, sizeof slot->name, "%s-%s-%09" PRId64 "%s", replay->summary.game, moment,
             now % CLOCK_SECOND, extension);
    replay->summary.date = seconds;

    struct buffer bytes = {0};
    struct error reported;
    replay_encode(replay, &bytes);
    char *name = path_join(folder_name, slot->name);
    const bool saved = store_write(store, name, bytes.data, bytes.size, &reported);
    free(name);
    buffer_free(&bytes);
    if (saved) {
        let_oldest_go(store, replay->summary.game, slot);
    } else {
        slot->name[0] = '\0';
    }
    return saved;
}

bool shelf_keep(struct store *store, struct shelf_slot *slot, bool keep, struct error *error)
{
    if (slot->name[0] == '\0') {
        return ERROR_FAIL(error, "this replay could not be saved");
    }
    if (keep == shelf_is_kept(slot)) {
        return true;
    }
    const char *moment = find_moment(slot->name, keep ? extension : kept_extension);
    if (moment == NULL) {
        return ERROR_FAIL(error, "a replay that you named yourself stays until you delete it");
    }
    struct shelf_slot renamed;
    snprintf(renamed.name, sizeof renamed.name, "%.*s%s",
             (int)(moment - slot->name) + (int)strlen(moment_shape), slot->name,
             keep ? kept_extension : extension);
    char *from = shelf_path(store, slot);
    char *to = shelf_path(store, &renamed);
    const bool done = file_rename(from, to, error);
    free(from);
    free(to);
    if (done) {
        *slot = renamed;
    }
    return done;
}

bool shelf_delete(struct store *store, const struct shelf_slot *slot, struct error *error)
{
    char *path = shelf_path(store, slot);
    const bool done = file_remove(path, error);
    free(path);
    return done;
}

bool shelf_read(const char *path, struct replay *replay, struct error *error)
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

static struct shelf_entry read_entry(const struct store *store, const char *name)
{
    struct shelf_entry entry = {0};
    utf8_copy(entry.slot.name, sizeof entry.slot.name, name);
    char *path = shelf_path(store, &entry.slot);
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
    const struct shelf_entry *a = first;
    const struct shelf_entry *b = second;
    if (a->summary.date != b->summary.date) {
        return a->summary.date > b->summary.date ? -1 : 1;
    }
    return strcmp(b->slot.name, a->slot.name);
}

struct shelf_list shelf_list(struct store *store)
{
    struct file_list names = list_names(store);
    struct shelf_list list = {.entries = memory_new(names.count, sizeof *list.entries)};
    for (size_t i = 0; i < names.count; i++) {
        if (strcasecmp(path_extension(names.names[i]), extension) == 0) {
            list.entries[list.count++] = read_entry(store, names.names[i]);
        }
    }
    file_list_free(&names);
    qsort(list.entries, list.count, sizeof *list.entries, newest_first);
    return list;
}

void shelf_list_free(struct shelf_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].problem);
    }
    free(list->entries);
    *list = (struct shelf_list){0};
}
