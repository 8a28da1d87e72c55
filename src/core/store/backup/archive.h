/* Zips, read into memory and written from it. Only this module knows libzip. */
#ifndef CORE_STORE_BACKUP_ARCHIVE_H
#define CORE_STORE_BACKUP_ARCHIVE_H

#include "core/base/buffer.h"
#include "core/base/error.h"

enum { ARCHIVE_LONGEST_NAME = 1024 };

struct archive_file {
    char *name; /* A path with forward slashes. A folder's ends with one. */
    struct buffer bytes;
    int64_t date; /* Seconds since 1970. */
    /* Of what the bytes were before archive_deflate. Until then, 0. */
    size_t plain_size;
    uint32_t checksum;
};

/* A zeroed one is empty. Release it with archive_free. */
struct archive {
    struct archive_file *files;
    size_t count;
    size_t capacity;
};

struct archive_limits {
    size_t files;
    size_t mebibytes; /* Of them all, unpacked. */
};

void archive_free(struct archive *archive);

/* Adds an empty file, for the caller to fill. It stays in place until the next is added. */
struct archive_file *archive_add(struct archive *archive, const char *name, int64_t date);

bool archive_is_folder(const struct archive_file *file);

/* Puts the names in byte order, which archive_find needs. That gives NULL if there is none. */
void archive_sort(struct archive *archive);
const struct archive_file *archive_find(const struct archive *archive, const char *name);

/* Whether a file begins as a zip does. */
bool archive_is_zip(const char *path);

/* Whether these first bytes of a zip are those of a file of that name. It takes so many more than
 * the name has. */
enum { ARCHIVE_BYTES_BEFORE_NAME = 30 };
bool archive_begins_with(const void *bytes, size_t size, const char *name);

/* Fails if the system lacks libzip, without which no zip can be made or read. */
bool archive_prepare(struct error *error);

/* Whether the bytes are a zip with a file of that name, in any folder. It unpacks nothing. */
bool archive_holds(const void *bytes, size_t size, const char *name);

/* Refuses a name that is too long, or that would lead out of a folder on any system. */
bool archive_check_name(const char *name, struct error *error);

bool archive_check_limits(struct archive_limits limits, uint64_t files, uint64_t bytes,
                          struct error *error);

/* Does the slow part of archive_encode for one file, whose bytes are then of use only to that. */
void archive_deflate(struct archive_file *file);

/* Its size unpacked, whether or not it has been deflated. */
size_t archive_file_size(const struct archive_file *file);

/* Appends a zip of the files, in their order. */
bool archive_encode(const struct archive *archive, struct buffer *out, struct error *error);

/* A zip that is being unpacked, a file at a time. It borrows the bytes. */
struct archive_reader;

/* NULL for a zip that is damaged, or past the limits. */
struct archive_reader *archive_open(const void *bytes, size_t size, struct archive_limits limits,
                                    struct error *error);
void archive_close(struct archive_reader *reader); /* Accepts NULL. */

size_t archive_count(const struct archive_reader *reader);

/* The name that archive_unpack would give that file, for the caller to free, and the size that it
 * claims. NULL for a bad name. */
char *archive_name(struct archive_reader *reader, size_t index, uint64_t *size,
                   struct error *error);

/* Adds that file to the archive. It refuses a link, a bad name, and a wrong size or checksum. Names
 * are UTF-8, and two may be the same. */
bool archive_unpack(struct archive_reader *reader, size_t index, struct archive *archive,
                    struct error *error);

#endif
