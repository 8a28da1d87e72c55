/* Files and folders. Every error begins with the path that it concerns. */
#ifndef CORE_OS_FILE_H
#define CORE_OS_FILE_H

#include "core/base/buffer.h"
#include "core/base/error.h"

#include <stdio.h>

enum file_kind { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_OTHER };

struct file_info {
    enum file_kind kind;
    uint64_t size;
    int64_t modified; /* Nanoseconds since 1970. */
    uint64_t id[2];   /* What the system knows the file by. Compare with file_is_same. */
    bool read_only;   /* Write-protected: closed to this user, or to all. */
};

/* Follows links. */
struct file_info file_inspect(const char *path);
struct file_info file_inspect_stream(FILE *stream);

/* Whether two inspections found one file, by whatever paths, or both found none. */
bool file_is_same(const struct file_info *a, const struct file_info *b);

/* Fills an empty buffer, which stays empty on failure. A file above `limit` bytes is refused with a
 * message that names the limit. Pipes can be read too. */
bool file_read(const char *path, size_t limit, struct buffer *contents, struct error *error);

/* Whether the path is a regular file with at least that many bytes, which it then reads. */
bool file_read_start(const char *path, void *bytes, size_t size);

/* Atomic and durable: whatever happens, the path holds all the old bytes or all the new ones. A
 * write-protected file is refused. */
bool file_write(const char *path, const void *bytes, size_t size, struct error *error);

/* The same for a file that may be write-protected, once the user has agreed. It stays protected. */
bool file_force_write(const char *path, const void *bytes, size_t size, struct error *error);

/* Whether file_write can be expected to work, with the error that it would give. It leaves nothing
 * behind, and opens no device or pipe. */
bool file_check_write(const char *path, struct error *error);

/* Deletes the temporary files of writes that were killed, from a folder that is the program's own.
 * In any other, each write clears those that were left for the same file, unless the folder holds
 * hundreds of others. */
void file_clear_temporaries(const char *folder);

/* These two are as durable as a write, so a power cut keeps the order of all such calls. */
bool file_rename(const char *from, const char *to, struct error *error);
bool file_make_folder(const char *path, struct error *error); /* And any missing parents. */

/* A power cut can bring the file back until its folder is synced, which is too slow to do for each
 * of thousands. Syncing cannot fail: some file systems do not do it. */
bool file_remove(const char *path, struct error *error);
void file_sync_folder_of(const char *path);

/* From the root, with no ".", ".." or last separator. It need not exist. The caller frees it. */
char *file_absolute_path(const char *path);

/* NULL if the user has none. The caller frees it. */
char *file_home_folder(void);

/* Unsets an XDG_DATA_HOME that is empty or relative, which its specification says to ignore. */
void file_ignore_bad_data_home(void);

/* A path of that name in the system's temporary folder, different for each user. The caller frees
 * it. Anyone can get there first, so use it only as a private folder. */
char *file_temporary_path(const char *name);

/* Whether it is a folder, and not a link to one, that is this user's and closed to all others. */
bool file_is_private_folder(const char *path);

/* Makes such a folder and any missing parents. Fails if anything else has the path. */
bool file_make_private_folder(const char *path, struct error *error);

struct file_list {
    char **names;
    size_t count;
};

/* The names in a folder, in byte order, without hidden ones. Release with file_list_free. */
bool file_list(const char *folder, struct file_list *list, struct error *error);
void file_list_free(struct file_list *list);

/* A lock between processes, which the system releases if its holder dies. */
struct file_lock {
    union {
        int descriptor; /* POSIX */
        void *handle;   /* Windows */
    };
};

/* Waits for the lock on the file at `path`, which it creates. */
bool file_lock(const char *path, struct file_lock *lock, struct error *error);
void file_unlock(struct file_lock *lock);

#endif
