/* Brings files from outside into the data folder, and loses nothing that was there. */
#ifndef CORE_IMPORT_IMPORT_H
#define CORE_IMPORT_IMPORT_H

#include "core/base/buffer.h"
#include "core/store/store.h"

enum { IMPORT_MAX_FILES = 2000, IMPORT_MAX_MEBIBYTES = 128 };

struct import_file {
    char *name;
    struct buffer bytes;
};

/* Files on their way in. A zeroed one is empty. Release it with import_free. */
struct import {
    struct import_file *files;
    size_t count;
    size_t capacity;
};

void import_append(struct import *import, const char *name, const struct buffer *bytes);

/* Appends a file, or those directly in a folder. The error begins with a path. */
bool import_read(struct import *import, const char *path, struct error *error);
void import_free(struct import *import);

/* Call the rest within a transaction. A folder is named as the store names it. */

/* Which files of the same contents count as the same file. */
enum import_likeness { IMPORT_ANY_NAME, IMPORT_LIKE_NAME };

/* Adds the files that the folder lacks, and returns how many that is. A name that is taken, with
 * whatever extension, gets a number. Each file's name becomes the one that it has there. */
size_t import_add(struct store *store, const char *folder, struct import *import,
                  enum import_likeness likeness);

/* Which of its old files a folder gives up, when it changes. */
enum import_keeping { IMPORT_KEEP_CHANGED, IMPORT_KEEP_ALL };

/* Makes the folder hold these files and no others. The old ones move to a new folder in replaced/,
 * whose name is returned for the caller to free. NULL if none moves. */
char *import_replace(struct store *store, const char *folder, const struct import *import,
                     enum import_keeping keeping);

/* "FOLDER/NAME", or else "FOLDER/NAME-2" and so on: the first that is free, or that has a file of
 * the same name as one of these. The caller frees it. */
char *import_find_home(const struct store *store, const char *folder, const char *name,
                       const struct import *import);

#endif
