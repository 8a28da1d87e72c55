#include "core/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 4096, MIB = 1024 * 1024, FILE_MODE = 0666 };

struct file_info file_inspect(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (struct file_info){.kind = FILE_MISSING};
    }
    const enum file_kind unless_regular = S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER;
    return (struct file_info){
        .kind = S_ISREG(status.st_mode) ? FILE_REGULAR : unless_regular,
        .size = (uint64_t)status.st_size,
        .id = {(uint64_t)status.st_dev, (uint64_t)status.st_ino},
        .read_only = (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 ||
                     (access(path, W_OK) != 0 && errno == EACCES),
        /* Unsigned, so that an absurd date wraps instead of overflowing. */
        .modified = (int64_t)((uint64_t)status.st_mtim.tv_sec * 1000000000U +
                              (uint64_t)status.st_mtim.tv_nsec),
    };
}

bool file_is_same(const struct file_info *a, const struct file_info *b)
{
    return a->id[0] == b->id[0] && a->id[1] == b->id[1];
}

bool file_read(const char *path, size_t limit, struct buffer *contents, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return ERROR_FAIL_ERRNO(error, path, "open");
    }
    /* The size refuses a huge file at once; the count refuses an endless pipe. */
    bool too_large = file_inspect(path).size > limit;
    buffer_resize(contents, 0);
    while (!too_large && !feof(file) && !ferror(file)) {
        const size_t size = contents->size;
        buffer_resize(contents, size + READ_SIZE);
        buffer_resize(contents, size + fread(contents->data + size, 1, READ_SIZE, file));
        too_large = contents->size > limit;
    }
    bool ok = !ferror(file) || ERROR_FAIL_ERRNO(error, path, "read");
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
    FILE *file = file_inspect(path).kind == FILE_REGULAR ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    const bool whole = fread(bytes, 1, size, file) == size;
    fclose(file);
    return whole;
}

bool file_rename(const char *from, const char *to, struct error *error)
{
    return rename(from, to) == 0 || ERROR_FAIL_ERRNO(error, from, "rename");
}

bool file_remove(const char *path, struct error *error)
{
    return remove(path) == 0 || ERROR_FAIL_ERRNO(error, path, "delete");
}

bool file_lock(const char *path, struct file_lock *lock, struct error *error)
{
    lock->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE);
    if (lock->descriptor < 0) {
        return ERROR_FAIL_ERRNO(error, path, "write");
    }
    /* Some network file systems have no locks. Saving unlocked is better than not saving. */
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(lock->descriptor, F_SETLKW, &whole) != 0 && errno == EINTR) {
    }
    return true;
}

void file_unlock(struct file_lock *lock)
{
    close(lock->descriptor);
    lock->descriptor = -1;
}
