/* An INI file in the data folder, which the user or another copy of the arcade may also change.
 * Read `ini` freely, and change it through transaction.h. */
#ifndef CORE_STORE_INI_FILE_H
#define CORE_STORE_INI_FILE_H

#include "core/base/ini_text.h"
#include "core/os/file.h"
#include "core/store/edit.h"
#include "core/store/store.h"

enum { INI_FILE_MAX_SIZE = 1024 * 1024 };

struct ini_file {
    const struct store *store;
    const char *name;
    const char *first_text;
    uint64_t version; /* That of the first text, which is the newest that can be read. */
    struct ini_text ini;
    bool edited;         /* `ini` may differ from `saved`. */
    struct buffer saved; /* The text as last read or saved. */
    struct buffer disk;  /* The bytes last seen on disk. Its `data` is NULL if there was no file. */
    bool untouchable;    /* It is of a newer version, or damaged and could not be set aside. */
    bool looked_at;
    bool busy; /* It could be used before, and cannot be read just now. */
    bool said_read_only;
    uint32_t *warnings; /* Hashes of those given, so that none is given twice. */
    size_t warning_count;
    size_t warning_capacity;
};

/* It is `first_text` until it is read, and whenever it is missing. It borrows its arguments. */
struct ini_file *ini_file_new(const struct store *store, const char *name, const char *first_text);
void ini_file_free(struct ini_file *file);

/* These four are the steps of a transaction, for which the folder is locked. Each may replace the
 * entries.
 *
 * The first takes in the file on disk if it is not the one last seen, and returns whether it did.
 * One that cannot be understood is set aside, and one of a newer version is left alone. Saving to
 * such a file, or to one that is write-protected, succeeds but lasts only for this run. */
bool ini_file_refresh(struct ini_file *file);
void ini_file_set(struct ini_file *file, const struct edit *edit);
bool ini_file_save(struct ini_file *file, struct error *error);
void ini_file_revert(struct ini_file *file);

/* Fails while the file is busy, since a change would be made to what may no longer be in it. */
bool ini_file_check_read(const struct ini_file *file, struct error *error);

/* A whole number from 0 up. One that is missing is 0, and so is a bad one, with a warning. */
int32_t ini_file_count(struct ini_file *file, const char *section, const char *key);

/* "settings.ini:12: music = loud: complaint", once. */
void ini_file_warn(struct ini_file *file, const struct ini_entry *entry, const char *complaint);

/* Of a fault that any number of lines may have, only so many are named. */
enum { INI_FILE_MOST_WARNINGS = 20 };

/* Call it with the number of lines at fault, having warned of the first of them. The summary
 * tells the user that number. */
void ini_file_warn_of_rest(struct ini_file *file, size_t count, const char *summary);

#endif
