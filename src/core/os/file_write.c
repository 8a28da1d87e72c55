/* The part of file.h that replaces files atomically. */
#include "core/os/file.h"

#include "core/base/memory.h"
#include "core/os/path.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A temporary file is ".NAME.WRITER.tmp", where WRITER is the id of the process. */
static const char temporary_end[] = ".tmp";

enum { PERMISSIONS = 0777, LONGEST_NAME_KEPT = 100, MOST_ID_DIGITS = 9 };

/* No write takes this long, so the writer's id must have passed to another process. */
enum { ABANDONED_SECONDS = 60 * 60 };

/* 0 if it is not the name of a temporary file. */
static pid_t writer_of(const char *name)
{
    const char *end = path_extension(name);
    const char *digits = end;
    while (digits > name && digits[-1] >= '0' && digits[-1] <= '9') {
        digits--;
    }
    const bool ours = name[0] == '.' && strcmp(end, temporary_end) == 0 && digits > name + 2 &&
                      digits[-1] == '.' && end - digits <= MOST_ID_DIGITS;
    return ours ? (pid_t)strtol(digits, NULL, 10) : 0;
}

static bool is_abandoned(const char *path, pid_t writer)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           ((kill(writer, 0) != 0 && errno == ESRCH) ||
            status.st_mtime < time(NULL) - ABANDONED_SECONDS);
}

static void clear_temporaries(const char *folder, const char *prefix)
{
    DIR *directory = opendir(folder);
    if (directory == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(directory)) != NULL;) {
        const char *name = entry->d_name;
        if (strncmp(name, prefix, strlen(prefix)) == 0 && writer_of(name) > 0) {
            char *path = path_join(folder, name);
            if (is_abandoned(path, writer_of(name))) {
                unlink(path);
            }
            free(path);
        }
    }
    closedir(directory);
}

void file_clear_temporaries(const char *folder)
{
    clear_temporaries(folder, "");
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
    char *folder = path_folder(target);
    char *prefix = memory_printf(".%.*s.", LONGEST_NAME_KEPT, path_name(target));
    char *draft = memory_printf("%s/%s%ld%s", folder, prefix, (long)getpid(), temporary_end);
    clear_temporaries(folder, prefix);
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
    free(prefix);
    free(folder);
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

bool file_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    const struct file_info old = file_inspect(path);
    if (old.kind == FILE_REGULAR && old.read_only) {
        error_format(error, "cannot write: it is write-protected (%s)", strerror(EACCES));
        error_prefix(error, path);
        return false;
    }
    return file_force_write(path, bytes, size, error);
}
