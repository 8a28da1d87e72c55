/* The temporary files through which others are replaced. Each is named ".NAME.WRITER.tmp", where
 * WRITER is the id of the process. */
#include "core/os/file_system.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/path.h"

#include <stdlib.h>
#include <string.h>

static const char temporary_end[] = ".tmp";

enum { LONGEST_NAME_KEPT = 100, MOST_ID_DIGITS = 9 };

/* No write takes this long, so the writer's id must have passed to another process. */
#define ABANDONED_AFTER (CLOCK_SECOND * 60 * 60)

/* A write looks at no more of its folder's names, or filling a folder would take quadratic time. */
enum { NAMES_SEARCHED_BY_A_WRITE = 256 };

struct sweep {
    const char *folder;
    const char *prefix;
    size_t names_left;
};

/* 0 if it is not the name of a temporary file. */
static long writer_of(const char *name)
{
    const char *end = path_extension(name);
    const char *digits = end;
    while (digits > name && digits[-1] >= '0' && digits[-1] <= '9') {
        digits--;
    }
    const bool ours = name[0] == '.' && strcmp(end, temporary_end) == 0 && digits > name + 2 &&
                      digits[-1] == '.' && end - digits <= MOST_ID_DIGITS;
    return ours ? strtol(digits, NULL, 10) : 0;
}

static void remove_if_abandoned(const struct sweep *sweep, const char *name)
{
    if (strncmp(name, sweep->prefix, strlen(sweep->prefix)) != 0 || writer_of(name) <= 0) {
        return;
    }
    char *path = path_join(sweep->folder, name);
    const struct file_info info = file_inspect(path);
    struct error ignored;
    if (info.kind == FILE_REGULAR && (file_system_has_ended(writer_of(name)) ||
                                      info.modified < clock_date() - ABANDONED_AFTER)) {
        file_remove(path, &ignored);
    }
    free(path);
}

static bool sweep_name(void *context, const char *name)
{
    struct sweep *sweep = context;
    remove_if_abandoned(sweep, name);
    return --sweep->names_left > 0;
}

static void clear_temporaries(struct sweep sweep)
{
    struct error ignored;
    file_system_visit(sweep.folder, sweep_name, &sweep, &ignored);
}

void file_clear_temporaries(const char *folder)
{
    clear_temporaries((struct sweep){folder, "", SIZE_MAX});
}

char *file_temporary_beside(const char *target, long process)
{
    const char *whole_name = path_name(target);
    int kept = int_min((int)strlen(whole_name), LONGEST_NAME_KEPT);
    while (kept > 0 && (whole_name[kept] & 0xC0) == 0x80) {
        kept--; /* Half a character would make the name invalid. */
    }
    char *folder = path_folder(target);
    char *prefix = memory_printf(".%.*s.", kept, whole_name);
    char *name = memory_printf("%s%ld%s", prefix, process, temporary_end);
    char *path = path_join(folder, name);
    clear_temporaries((struct sweep){folder, prefix, NAMES_SEARCHED_BY_A_WRITE});
    free(name);
    free(prefix);
    free(folder);
    return path;
}
