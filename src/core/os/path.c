#include "core/os/path.h"

#include "core/base/memory.h"

#include <string.h>

char *path_join(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    const bool separated = length == 0 || folder[length - 1] == '/';
    return memory_printf("%s%s%s", folder, separated ? "" : "/", name);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot != name ? dot : name + strlen(name);
}

char *path_stem(const char *path)
{
    const char *name = path_name(path);
    return memory_copy(name, (size_t)(path_extension(path) - name));
}

char *path_folder(const char *path)
{
    const size_t length = (size_t)(path_name(path) - path);
    return length == 0 ? memory_string(".") : memory_copy(path, length > 1 ? length - 1 : 1);
}
