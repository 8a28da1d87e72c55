#include "support/scratch.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "support/testing.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OPEN_FOLDERS = 16 };

struct scratch {
    char *folder;
    char **strings;
    size_t count;
    size_t capacity;
};

struct scratch *scratch_new(void)
{
    char *start = file_temporary_path("ringside-test");
    struct scratch *scratch = memory_new(1, sizeof *scratch);
    scratch->folder = memory_printf("%s-XXXXXX", start);
    free(start);
    assert_non_null(mkdtemp(scratch->folder));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    struct error ignored;
    file_remove(path, &ignored);
    return 0;
}

void scratch_free(struct scratch *scratch)
{
    nftw(scratch->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    for (size_t i = 0; i < scratch->count; i++) {
        free(scratch->strings[i]);
    }
    free(scratch->strings);
    free(scratch->folder);
    free(scratch);
}

static const char *own(struct scratch *scratch, char *string)
{
    scratch->strings =
        memory_grow(scratch->strings, &scratch->capacity, scratch->count + 1, sizeof(char *));
    scratch->strings[scratch->count++] = string;
    return string;
}

const char *scratch_path(struct scratch *scratch, const char *name)
{
    return name[0] == '\0' ? scratch->folder : own(scratch, path_join(scratch->folder, name));
}

const char *scratch_write_bytes(struct scratch *scratch, const char *name, const void *bytes,
                                size_t size)
{
    const char *path = scratch_path(scratch, name);
    if (strpbrk(name, "<>:\"|?*\t\n\r\033") != NULL) {
        testing_needs_posix("names with any character");
    }
    struct error error;
    if (!file_make_folder(own(scratch, path_folder(path)), &error) ||
        !file_write(path, bytes, size, &error)) {
        fail_msg("%s", error.message);
    }
    return path;
}

const char *scratch_write(struct scratch *scratch, const char *name, const char *text)
{
    return scratch_write_bytes(scratch, name, text, strlen(text));
}

const char *scratch_read(struct scratch *scratch, const char *name)
{
    struct buffer contents = {0};
    struct error error;
    if (!file_read(scratch_path(scratch, name), SIZE_MAX, &contents, &error)) {
        fail_msg("%s", error.message);
    }
    return own(scratch, contents.data);
}
