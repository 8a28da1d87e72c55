#include "core/import/stored_name.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"

#include <stdlib.h>
#include <string.h>

char *stored_name_of(const struct store *store, const char *path)
{
    if (store->folder == NULL) {
        return NULL;
    }
    const struct file_info home = file_inspect(store->folder);
    struct buffer name = {0};
    char *rest = file_absolute_path(path);
    bool inside = false;
    while (home.kind == FILE_FOLDER && !inside && path_name(rest)[0] != '\0') {
        buffer_splice(&name, 0, 0, "/", name.size > 0);
        buffer_splice(&name, 0, 0, path_name(rest), strlen(path_name(rest)));
        char *above = path_folder(rest);
        const struct file_info info = file_inspect(above);
        inside = file_is_same(&info, &home);
        free(rest);
        rest = above;
    }
    char *found = inside ? memory_string(name.data) : NULL;
    buffer_free(&name);
    free(rest);
    return found;
}
