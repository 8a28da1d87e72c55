#include "core/os/file.h"

#include "core/base/memory.h"
#include "core/os/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024, MIB = 1024 * 1024, FILE_MODE = 0666, FOLDER_MODE = 0777 };

/* Reports errno. */
static bool fail(struct error *error, const char *path, const char *doing)
{
    error_format(error, "cannot %s: %s", doing, strerror(errno));
    error_prefix(error, path);
    return false;
}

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
        return fail(error, path, "open");
    }
    /* The size refuses a huge file at once; the count refuses an endless pipe. */
    bool too_large = file_inspect(path).size > limit;
    char chunk[READ_SIZE];
    buffer_resize(contents, 0);
    while (!too_large && !feof(file) && !ferror(file)) {
        buffer_append(contents, chunk, fread(chunk, 1, sizeof chunk, file));
        too_large = contents->size > limit;
    }
    bool ok = !ferror(file) || fail(error, path, "read");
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
    char *draft = memory_printf("%s/.%.100s.%ld.tmp", folder, path_name(target), (long)getpid());
    struct stat old;
    bool ok = write_whole(draft, bytes, size, true);
    if (ok && stat(target, &old) == 0) {
        chmod(draft, old.st_mode & FOLDER_MODE);
    }
    ok = ok && rename(draft, target) == 0;
    const int cause = errno;
    if (!ok) {
        unlink(draft);
    }
    free(draft);
    free(folder);
    errno = cause;
    return ok;
}

bool file_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    /* A rename would destroy a device, a pipe or a link, so those are written through. */
    if (file_inspect(path).kind == FILE_OTHER) {
        return write_whole(path, bytes, size, false) || fail(error, path, "write");
    }
    char *target = realpath(path, NULL);
    const bool ok =
        replace(target != NULL ? target : path, bytes, size) || fail(error, path, "write");
    free(target);
    return ok;
}

bool file_rename(const char *from, const char *to, struct error *error)
{
    return rename(from, to) == 0 || fail(error, from, "rename");
}

bool file_remove(const char *path, struct error *error)
{
    return remove(path) == 0 || fail(error, path, "delete");
}

bool file_make_folder(const char *path, struct error *error)
{
    char *partial = memory_string(path);
    for (char *slash = strchr(partial, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(partial, FOLDER_MODE); /* If this matters, the last mkdir fails too. */
        *slash = '/';
    }
    free(partial);
    if (mkdir(path, FOLDER_MODE) == 0) {
        return true;
    }
    const int cause = errno;
    const bool exists = file_inspect(path).kind == FILE_FOLDER;
    errno = cause;
    return exists || fail(error, path, "make the folder");
}

char *file_temporary_path(const char *name)
{
    const char *folder = getenv("TMPDIR");
    return memory_printf("%s/%s-%lu", folder != NULL && *folder != '\0' ? folder : "/tmp", name,
                         (unsigned long)geteuid());
}

bool file_is_private_folder(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

bool file_make_private_folder(const char *path, struct error *error)
{
    char *parent = path_folder(path);
    const bool made =
        file_make_folder(parent, error) &&
        (mkdir(path, S_IRWXU) == 0 || errno == EEXIST || fail(error, path, "make the folder"));
    free(parent);
    if (made && !file_is_private_folder(path)) {
        error_format(error, "not a private folder");
        error_prefix(error, path);
        return false;
    }
    return made;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool file_list(const char *folder, struct file_list *list, struct error *error)
{
    *list = (struct file_list){0};
    DIR *directory = opendir(folder);
    if (directory == NULL) {
        return fail(error, folder, "open the folder");
    }
    size_t capacity = 0;
    for (const struct dirent *entry; (entry = readdir(directory)) != NULL;) {
        if (entry->d_name[0] != '.') {
            list->names = memory_grow(list->names, &capacity, list->count + 1, sizeof(char *));
            list->names[list->count++] = memory_string(entry->d_name);
        }
    }
    closedir(directory);
    if (list->count > 0) {
        qsort(list->names, list->count, sizeof(char *), compare_names);
    }
    return true;
}

void file_list_free(struct file_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (struct file_list){0};
}

bool file_lock(const char *path, struct file_lock *lock, struct error *error)
{
    lock->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE);
    if (lock->descriptor < 0) {
        return fail(error, path, "write");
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
