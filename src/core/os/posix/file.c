#include "core/os/file_system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { FILE_MODE = 0666 };

static struct file_info describe(const struct stat *status)
{
    const enum file_kind unless_regular = S_ISDIR(status->st_mode) ? FILE_FOLDER : FILE_OTHER;
    return (struct file_info){
        .kind = S_ISREG(status->st_mode) ? FILE_REGULAR : unless_regular,
        .size = (uint64_t)status->st_size,
        .id = {(uint64_t)status->st_dev, (uint64_t)status->st_ino},
        .read_only = (status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0,
        /* Unsigned, so that an absurd date wraps instead of overflowing. */
        .modified = (int64_t)((uint64_t)status->st_mtim.tv_sec * 1000000000U +
                              (uint64_t)status->st_mtim.tv_nsec),
    };
}

struct file_info file_inspect(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (struct file_info){.kind = FILE_MISSING};
    }
    struct file_info info = describe(&status);
    info.read_only = info.read_only || (access(path, W_OK) != 0 && errno == EACCES);
    return info;
}

struct file_info file_inspect_stream(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? describe(&status)
                                               : (struct file_info){.kind = FILE_MISSING};
}

FILE *file_system_open(const char *path, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        error_from_errno(error, path, "cannot open");
    }
    return file;
}

bool file_rename(const char *from, const char *to, struct error *error)
{
    if (rename(from, to) != 0) {
        return ERROR_FAIL_ERRNO(error, from, "cannot rename");
    }
    file_sync_folder_of(to);
    file_sync_folder_of(from);
    return true;
}

bool file_remove(const char *path, struct error *error)
{
    return remove(path) == 0 || ERROR_FAIL_ERRNO(error, path, "cannot delete");
}

bool file_lock(const char *path, struct file_lock *lock, struct error *error)
{
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE);
    lock->descriptor = descriptor;
    if (descriptor < 0) {
        return ERROR_FAIL_ERRNO(error, path, "cannot write");
    }
    /* Some network file systems have no locks. Saving unlocked is better than not saving. */
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(descriptor, F_SETLKW, &whole) != 0 && errno == EINTR) {
    }
    return true;
}

void file_unlock(struct file_lock *lock)
{
    close(lock->descriptor);
    lock->descriptor = -1;
}
