/* The part of file.h that replaces files atomically. */
#include "core/os/file_system.h"

#include "core/base/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSIONS = 0777 };

bool file_system_has_ended(long process)
{
    return kill((pid_t)process, 0) != 0 && errno == ESRCH;
}

/* Leaves the cause of a failure in errno. */
static bool write_whole(const char *path, const void *bytes, size_t size, bool durable)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    const bool written = (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 &&
                         (!durable || fsync(fileno(file)) == 0);
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    if (!written) {
        errno = cause;
    }
    return written && closed;
}

/* Writes a hidden neighbour, then renames it over the target. */
static bool replace(const char *target, const void *bytes, size_t size)
{
    char *draft = file_temporary_beside(target, (long)getpid());
    struct stat old;
    bool ok = write_whole(draft, bytes, size, true);
    if (ok && stat(target, &old) == 0) {
        chmod(draft, old.st_mode & PERMISSIONS);
    }
    ok = ok && rename(draft, target) == 0;
    const int cause = errno;
    if (ok) {
        file_sync_folder_of(target);
    } else {
        unlink(draft);
    }
    free(draft);
    errno = cause;
    return ok;
}

char *file_system_follow_links(const char *path)
{
    char *target = realpath(path, NULL);
    return target != NULL ? target : memory_string(path);
}

/* A rename would destroy a device or a pipe, or a link to a file that has no name, as /dev/stdout
 * can be. */
static bool is_written_through(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) &&
           (!S_ISREG(status.st_mode) || status.st_nlink == 0);
}

bool file_system_try_write(const char *path, struct error *error)
{
    if (access(path, W_OK) != 0 && errno != ENOENT) {
        return ERROR_FAIL_ERRNO(error, path, "cannot write");
    }
    if (is_written_through(path)) {
        return true;
    }
    char *target = file_system_follow_links(path);
    char *draft = file_temporary_beside(target, (long)getpid());
    /* One byte, which a full disk refuses. */
    const bool ok =
        write_whole(draft, "", 1, false) || ERROR_FAIL_ERRNO(error, path, "cannot write");
    unlink(draft);
    free(draft);
    free(target);
    return ok;
}

bool file_force_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    if (is_written_through(path)) {
        return write_whole(path, bytes, size, false) ||
               ERROR_FAIL_ERRNO(error, path, "cannot write");
    }
    char *target = file_system_follow_links(path);
    const bool ok = replace(target, bytes, size) || ERROR_FAIL_ERRNO(error, path, "cannot write");
    free(target);
    return ok;
}
