#include "core/os/path.h"

#include "core/base/memory.h"

#include <ctype.h>
#include <string.h>

#ifdef _WIN32
static const bool on_windows = true;
#else
static const bool on_windows = false;
#endif

static bool is_separator(char byte)
{
    return byte == '/' || (on_windows && byte == '\\');
}

size_t path_root_length(const char *path)
{
    size_t length = 0;
    if (on_windows && is_separator(path[0]) && is_separator(path[1])) {
        length = 2 + strcspn(path + 2, "/\\");
        length += path[length] != '\0';
        length += strcspn(path + length, "/\\");
    } else if (on_windows && isalpha((unsigned char)path[0]) && path[1] == ':') {
        length = 2;
    }
    return length + is_separator(path[length]);
}

char *path_join(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    const bool bare_drive = length == 2 && path_root_length(folder) == 2;
    if (length == 0 || is_separator(folder[length - 1]) || bare_drive) {
        return memory_printf("%s%s", folder, name);
    }
    if (!on_windows || strchr(folder, '\\') == NULL) {
        return memory_printf("%s/%s", folder, name);
    }
    char *path = memory_printf("%s\\%s", folder, name);
    for (char *slash = path + length; (slash = strchr(slash, '/')) != NULL;) {
        *slash = '\\';
    }
    return path;
}

const char *path_name(const char *path)
{
    const char *start = path + path_root_length(path);
    const char *name = path + strlen(path);
    while (name > start && !is_separator(name[-1])) {
        name--;
    }
    return name;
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
    const bool in_root = length == path_root_length(path);
    return length == 0 ? memory_string(".") : memory_copy(path, in_root ? length : length - 1);
}

bool path_leads_out(const char *name)
{
    static const char separators[] = "/\\";
    const bool drive = isalpha((unsigned char)name[0]) && name[1] == ':';
    if (strspn(name + (drive ? strlen("C:") : 0), separators) > 0) {
        return true;
    }
    for (const char *part = name; *part != '\0'; part += strspn(part, separators)) {
        const size_t length = strcspn(part, separators);
        if (length == strlen("..") && strncmp(part, "..", length) == 0) {
            return true;
        }
        part += length;
    }
    return false;
}
