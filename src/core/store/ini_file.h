/* An INI file in the data folder, which the user or another copy of the arcade may also change. */
#ifndef CORE_STORE_INI_FILE_H
#define CORE_STORE_INI_FILE_H

#include "core/os/file.h"
#include "core/store/ini_text.h"

/* What a file needs from the folder that it is in. */
struct ini_folder {
    const char *path; /* Borrowed. NULL if there is no folder. */
    void *context;
    void (*warn)(void *context, const char *message);
    bool (*write)(void *context, const char *name, const void *bytes, size_t size);
};

struct ini_file {
    struct ini_folder folder;
    const char *name;
    const char *first_text;
    int32_t version; /* That this release writes, or 0 for a file that names none. */
    struct ini_text ini;
    uint32_t disk_hash; /* Of what was last read or written. */
    bool untouchable;   /* It is of a newer version, or damaged and could not be set aside. */
    bool said_read_only;
    bool locked;
    struct file_lock lock;
    uint32_t *warnings; /* Hashes of those given, so that none is given twice. */
    size_t warning_count;
    size_t warning_capacity;
};

/* A missing file starts as `first_text`. So does one that cannot be understood, once renamed. If
 * that text has a `version` under [file], a file without one is not understood, and one with a
 * higher version is left alone. The strings are borrowed. */
struct ini_file *ini_file_open(struct ini_folder folder, const char *name, const char *first_text);
void ini_file_close(struct ini_file *file);

/* Takes in the file on disk, if it is not the one last seen. Entries found before are then invalid.
 */
void ini_file_refresh(struct ini_file *file);

/* Change `ini` only between these two. The first locks the folder and takes in what others have
 * written; the second saves and unlocks. If saving fails, the change still holds for this run. */
void ini_file_begin(struct ini_file *file);
void ini_file_commit(struct ini_file *file);

/* A whole number from 0 up. One that is missing is 0, and so is a bad one, with a warning. */
int32_t ini_file_count(struct ini_file *file, const char *section, const char *key);
void ini_file_set_count(struct ini_file *file, const char *section, const char *key, int32_t count);

/* For a file whose lines make sense, but not together. It is renamed, the user is told why, and
 * the text starts afresh. */
void ini_file_set_aside(struct ini_file *file, const char *why);

/* "settings.ini:12: music = loud: complaint", once. */
void ini_file_warn(struct ini_file *file, const struct ini_entry *entry, const char *complaint);

/* Of a fault that any number of lines may have, only so many are named. */
enum { INI_FILE_MOST_WARNINGS = 20 };

/* Call it with the number of lines at fault, having warned of the first of them. */
void ini_file_warn_of_rest(struct ini_file *file, size_t count, const char *fault);

#endif
