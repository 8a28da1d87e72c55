#include "games/joust/ui/folders/dropped.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/import/import.h"
#include "core/os/path.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/hill/non_warrior.h"
#include "games/joust/library/library.h"

#include <stdlib.h>

#define HILLS_FOLDER "imported"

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
