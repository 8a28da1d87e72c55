/* The files of one drop, in memory: a file, a folder with all that is nested in it, or a zip.
 * Hidden files, and those that macOS adds to a zip, are left out. */
#ifndef CORE_IMPORT_HAUL_H
#define CORE_IMPORT_HAUL_H

#include "core/base/buffer.h"
#include "core/base/error.h"

enum { HAUL_MAX_FILES = 20000, HAUL_MAX_ZIP_MEBIBYTES = 300 };

struct haul_file {
    /* From the folder that held the drop, with forward slashes. A zip counts as a folder, named as
     * it is but for its extension. It is only a label: nothing may be written by it. */
    char *name;
    uint64_t size;
    size_t limit;        /* 0 if it is not wanted. */
    struct buffer bytes; /* Empty if it is above the limit. */
    size_t entry;        /* Its place in a zip. */
};

/* The most that a file of that name may hold, or 0 if it is not wanted. */
typedef size_t haul_limit(const char *name, bool alone);

struct haul {
    char *path;
    bool zipped;
    bool alone; /* It is one file, and no zip. */
    struct haul_file *files;
    size_t count;
    size_t wanted;
    bool failed;
    struct error error; /* It begins with a path, or with a file's name. */

    haul_limit *limit;
    size_t capacity;
    size_t folders;
    size_t read;
    bool listed;
    struct buffer zip;
    struct archive_reader *reader;
};

/* Lists what is at an absolute path, unless that is a zip. Release the haul with haul_free. */
struct haul *haul_open(const char *path, haul_limit *limit);
void haul_free(struct haul *haul); /* Accepts NULL. */

/* Reads a little more, and returns whether it has finished or failed. */
bool haul_step(struct haul *haul);

/* Where a file or a folder of that name is, if not in a zip. The caller frees it. */
char *haul_path_of(const struct haul *haul, const char *name);

/* Whether it has yet to read something at its path. */
bool haul_needs_path(const struct haul *haul);

#endif
