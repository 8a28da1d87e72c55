#include "core/os/file_entry.h"

#include "core/base/memory.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_NAME = 255 };

#ifdef __APPLE__
static const char data_in_home[] = "Library/Application Support";
#else
static const char data_in_home[] = ".local/share";
#endif

bool file_entry_check_name(const char *name, struct error *error)
{
    for (const char *part = name; *part != '\0'; part += strspn(part, "/")) {
        const size_t length = strcspn(part, "/");
        if (length > LONGEST_NAME) {
            error_format(error, "this system allows no name of more than %d bytes", LONGEST_NAME);
            error_prefix(error, name);
            return false;
        }
        part += length;
    }
    return true;
}

char *file_entry_fold_name(const char *name)
{
    char *folded = memory_string(name);
    for (char *letter = folded; *letter != '\0'; letter++) {
        *letter = (char)(*letter >= 'a' && *letter <= 'z' ? *letter - 'a' + 'A' : *letter);
    }
    return folded;
}

bool file_entry_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

void file_entry_set_date(const char *path, int64_t date)
{
    const struct timespec time = {.tv_sec = (time_t)date};
    utimensat(AT_FDCWD, path, (const struct timespec[]){time, time}, 0);
#ifdef __EMSCRIPTEN__
    rename(path, path); /* That is how the page learns that a file has changed. */
#endif
}

char *file_entry_data_folder(const char *program)
{
    const char *chosen = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (chosen != NULL && chosen[0] == '/') {
        return memory_printf("%s/%s", chosen, program);
    }
    return home != NULL && home[0] != '\0' ? memory_printf("%s/%s/%s", home, data_in_home, program)
                                           : NULL;
}
