#include "core/store/file_edit.h"

#include "core/os/file.h"
#include "core/os/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool check_data_folder(const struct store *store, struct error *error)
{
    return store->folder != NULL ||
           ERROR_FAIL(error, "there is no data folder: set HOME, or give --data-dir");
}

/* The folder that holds the path or, if that is yet to be made, the nearest above it. */
static bool check_folder_of(const char *path, struct error *error)
{
    char *folder = path_folder(path);
    struct file_info info = file_inspect(folder);
    for (bool top = false; info.kind == FILE_MISSING && !top; info = file_inspect(folder)) {
        char *above = path_folder(folder);
        top = strcmp(above, folder) == 0;
        free(folder);
        folder = above;
    }
    errno = info.kind != FILE_FOLDER ? ENOTDIR : EACCES;
    const bool open = (info.kind == FILE_FOLDER && !info.read_only) ||
                      ERROR_FAIL_ERRNO(error, folder, "cannot write");
    free(folder);
    return open;
}

/* Where letter case does not matter, a name that differs only so is the same file's. */
static bool is_taken(const char *to, const char *from)
{
    const struct file_info target = file_inspect(to);
    const struct file_info source = file_inspect(from);
    return target.kind != FILE_MISSING && !file_is_same(&target, &source);
}

static bool check_move(const char *from, const char *to, struct error *error)
{
    if (file_inspect(from).kind == FILE_MISSING) {
        return ERROR_FAIL(error, "%s: it is no longer there", from);
    }
    if (is_taken(to, from)) {
        return ERROR_FAIL(error, "%s: something has that name already", to);
    }
    return check_folder_of(to, error);
}

static bool check_put(const char *path, struct error *error)
{
    const struct file_info old = file_inspect(path);
    if (old.kind == FILE_FOLDER) {
        return ERROR_FAIL(error, "%s: a folder has that name", path);
    }
    return !old.read_only || ERROR_FAIL(error, "%s: cannot write: it is write-protected", path);
}

bool file_edit_check(const struct store *store, const struct edit *edit, struct error *error)
{
    if (!check_data_folder(store, error)) {
        return false;
    }
    char *path = store_path(store, edit->file);
    char *to = edit->kind == EDIT_MOVE_FILE ? store_path(store, edit->value) : NULL;
    const bool possible = check_folder_of(path, error) &&
                          (to == NULL || check_move(path, to, error)) &&
                          (edit->kind != EDIT_PUT_FILE || check_put(path, error));
    free(to);
    free(path);
    return possible;
}

static bool make_folder_of(const char *path, struct error *error)
{
    char *folder = path_folder(path);
    const bool made = file_inspect(folder).kind == FILE_FOLDER || file_make_folder(folder, error);
    free(folder);
    return made;
}

bool file_edit_make(const struct store *store, const struct edit *edit, struct error *error)
{
    if (!check_data_folder(store, error)) {
        return false;
    }
    char *path = store_path(store, edit->file);
    bool made = true;
    if (edit->kind == EDIT_PUT_FILE) {
        made = make_folder_of(path, error) && file_write(path, edit->value, edit->size, error);
    } else if (file_inspect(path).kind == FILE_MISSING) {
        /* It has been moved or removed already. */
    } else if (edit->kind == EDIT_REMOVE_FILE) {
        made = file_remove(path, error);
    } else {
        char *to = store_path(store, edit->value);
        made = is_taken(to, path) || (make_folder_of(to, error) && file_rename(path, to, error));
        free(to);
    }
    free(path);
    return made;
}
