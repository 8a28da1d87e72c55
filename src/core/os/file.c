/* The part of file.h that is the same on every system. */
#include "core/os/file_system.h"

#include "core/base/memory.h"
#include "core/os/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { READ_SIZE = 4096, MIB = 1024 * 1024 };

bool file_is_same(const struct file_info *a, const struct file_info *b)
{
    return a->id[0] == b->id[0] && a->id[1] == b->id[1];
}

bool file_read(const char *path, size_t limit, struct buffer *contents, struct error *error)
{
    FILE *file = file_system_open(path, error);
    if (file == NULL) {
        return false;
    }
    /* The size refuses a huge file at once; the count refuses an endless pipe. */
    const uint64_t expected = file_inspect(path).size;
    bool too_large = expected > limit;
    buffer_resize(contents, too_large ? 0 : (size_t)expected + READ_SIZE); /* To make room once. */
    buffer_resize(contents, 0);
    while (!too_large && !feof(file) && !ferror(file)) {
        const size_t size = contents->size;
        buffer_resize(contents, size + READ_SIZE);
        buffer_resize(contents, size + fread(contents->data + size, 1, READ_SIZE, file));
        too_large = contents->size > limit;
    }
    bool ok = !ferror(file) || ERROR_FAIL_ERRNO(error, path, "cannot read");
    fclose(file);
    if (too_large) {
        ok = limit % MIB == 0 ? ERROR_FAIL(error, "larger than the limit of %zu MiB", limit / MIB)
                              : ERROR_FAIL(error, "larger than the limit of %zu bytes", limit);
        error_prefix(error, path);
    }
    if (!ok) {
        buffer_free(contents);
    }
    return ok;
}

bool file_read_start(const char *path, void *bytes, size_t size)
{
    struct error ignored;
    FILE *file = file_inspect(path).kind == FILE_REGULAR ? file_system_open(path, &ignored) : NULL;
    if (file == NULL) {
        return false;
    }
    const bool whole = fread(bytes, 1, size, file) == size;
    fclose(file);
    return whole;
}

static bool check_unprotected(const char *path, struct error *error)
{
    const struct file_info old = file_inspect(path);
    if (old.kind == FILE_REGULAR && old.read_only) {
        error_format(error, "cannot write: it is write-protected (%s)", strerror(EACCES));
        error_prefix(error, path);
        return false;
    }
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    return check_unprotected(path, error) && file_force_write(path, bytes, size, error);
}

bool file_check_write(const char *path, struct error *error)
{
    if (file_inspect(path).kind == FILE_FOLDER || path_name(path)[0] == '\0') {
        errno = path[0] != '\0' ? EISDIR : ENOENT;
        return ERROR_FAIL_ERRNO(error, path, "cannot write");
    }
    return check_unprotected(path, error) && file_system_try_write(path, error);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

struct listing {
    struct file_list *list;
    size_t capacity;
};

static bool add_name(void *context, const char *name)
{
    struct listing *listing = context;
    struct file_list *list = listing->list;
    if (name[0] != '.') {
        list->names = memory_grow(list->names, &listing->capacity, list->count + 1, sizeof(char *));
        list->names[list->count++] = memory_string(name);
    }
    return true;
}

bool file_list(const char *folder, struct file_list *list, struct error *error)
{
    *list = (struct file_list){0};
    const bool listed = file_system_visit(folder, add_name, &(struct listing){.list = list}, error);
    if (list->count > 0) {
        qsort(list->names, list->count, sizeof(char *), compare_names);
    }
    return listed;
}

void file_list_free(struct file_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (struct file_list){0};
}
