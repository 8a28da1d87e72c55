#include "games/joust/ui/folders/dropped.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/import/import.h"
#include "core/os/path.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/hill/non_warrior.h"
#include "games/joust/library/library.h"

#include <stdlib.h>
#include <string.h>

#define HILLS_FOLDER "imported"

enum { SAMPLE_SIZE = 1024 };

bool dropped_check(const char *path, struct error *error)
{
    struct buffer bytes = {0};
    if (file_inspect(path).kind != FILE_REGULAR) {
        return true; /* Whoever opens it will say if it is no good. */
    }
    if (!file_read(path, WARRIOR_MAX_SIZE, &bytes, error)) {
        return false;
    }
    const char *reason = non_warrior_by_contents(&bytes);
    buffer_free(&bytes);
    return reason == NULL ||
           ERROR_FAIL(error, "%s: is neither a replay nor a warrior: it is %s", path, _(reason));
}

/* Nearly any text parses as a warrior, so this asks for more: its name, or mostly commands. */
static bool is_plainly_warrior(const char *path)
{
    char start[SAMPLE_SIZE] = "";
    const uint64_t size = file_inspect(path).size;
    if (ascii_has_prefix_fold(path_extension(path), ".bf")) {
        return true;
    }
    if (!file_read_start(path, start, size < SAMPLE_SIZE ? (size_t)size : SAMPLE_SIZE - 1)) {
        return false;
    }
    size_t commands = 0;
    for (const char *at = start; *at != '\0'; at++) {
        commands += strchr("+-<>[].(){}*%0123456789", *at) != NULL;
    }
    return 2 * commands > strlen(start) && strchr(start, '>') != NULL;
}

bool dropped_wants_folder(const char *path)
{
    struct file_list list;
    struct error none_listed;
    bool found = false;
    file_list(path, &list, &none_listed);
    for (size_t i = 0; i < list.count && !found; i++) {
        char *inner = path_join(path, list.names[i]);
        found = is_plainly_warrior(inner);
        free(inner);
    }
    file_list_free(&list);
    return found;
}

/* Why a hill would leave the file out, or NULL. */
static const char *reason_to_leave_out(const struct import_file *file)
{
    const char *reason = non_warrior_is_readme(file->name)
                             ? N_("a document")
                             : non_warrior_by_name(file->name, FILE_REGULAR);
    return reason != NULL ? reason : non_warrior_by_contents(&file->bytes);
}

/* These two return the store's name for the copy, or NULL. */

static char *keep_warrior(struct services *services, const char *path, struct import *import,
                          struct error *error)
{
    const struct import_file *file = &import->files[0];
    const char *reason = reason_to_leave_out(file);
    if (reason != NULL) {
        error_format(error, "%s: by its name it is %s. If it is a warrior, rename it.", path,
                     _(reason));
        return NULL;
    }
    store_begin(services->store);
    const bool added = import_add(services->store, LIBRARY_FOLDER, import, IMPORT_LIKE_NAME) > 0;
    if (!store_commit(services->store, error)) {
        return NULL;
    }
    services_notify(services,
                    added ? _("%s is now one of your warriors")
                          : _("%s is already one of your warriors"),
                    file->name);
    return memory_printf(LIBRARY_FOLDER "/%s", file->name);
}

static char *keep_hill(struct services *services, const char *path, const struct import *import,
                       struct error *error)
{
    size_t first = 0;
    while (first < import->count && reason_to_leave_out(&import->files[first]) != NULL) {
        first++;
    }
    if (first == import->count) {
        error_format(error, "%s: there are no warriors in this folder", path);
        return NULL;
    }
    store_begin(services->store);
    char *name = import_find_home(services->store, HILLS_FOLDER, path_name(path), import);
    char *refuge = import_replace(services->store, name, import, IMPORT_KEEP_CHANGED);
    if (!store_commit(services->store, error)) {
        free(name);
        name = NULL;
    } else if (refuge != NULL) {
        services_notify(services, _("What this changed or removed is kept in %s"), refuge);
    }
    free(refuge);
    return name;
}

char *dropped_keep(struct services *services, const char *path, struct error *error)
{
    struct import import = {0};
    char *name = NULL;
    if (import_read(&import, path, error)) {
        name = file_inspect(path).kind == FILE_FOLDER
                   ? keep_hill(services, path, &import, error)
                   : keep_warrior(services, path, &import, error);
    }
    char *kept = name != NULL ? store_path(services->store, name) : NULL;
    free(name);
    import_free(&import);
    return kept;
}
