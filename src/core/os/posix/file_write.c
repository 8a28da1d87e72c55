/* The part of file.h that replaces files atomically. */
#include "core/os/file_system.h"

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
    if (!ok) {
        unlink(draft);
    }
    free(draft);
    errno = cause;
    return ok;
}

bool file_force_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    /* A rename would destroy a device, a pipe or a link, so those are written through. */
    if (file_inspect(path).kind == FILE_OTHER) {
        return write_whole(path, bytes, size, false) || ERROR_FAIL_ERRNO(error, path, "write");
    }
    char *target = realpath(path, NULL);
    const bool ok = replace(target != NULL ? target : path, bytes, size) ||
                    ERROR_FAIL_ERRNO(error, path, "write");
    free(target);
    return ok;
}
