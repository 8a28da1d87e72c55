/* The user's data folder, which other copies of the arcade may share. Trouble with it never stops
 * the arcade: it becomes a warning, and a folder that cannot be written is mentioned only once. */
#ifndef CORE_STORE_STORE_H
#define CORE_STORE_STORE_H

#include "core/base/error.h"
#include "core/os/file.h"

#define STORE_LOCK_FILE ".lock"
#define STORE_JOURNAL_FILE ".journal"

struct ini_file;
struct store_job;
struct transaction;

enum store_file { STORE_SETTINGS, STORE_RECORDS, STORE_PLAYERS, STORE_TOURNAMENTS, STORE_FILES };

struct store {
    char *folder; /* NULL if the system offers none. */
    void (*warn)(void *context, const char *message);
    void *warn_context;
    bool said_unwritable;
    struct ini_file *files[STORE_FILES];
    struct transaction *transaction;
    struct store_job *job; /* NULL unless one has the folder. */
};

/* Makes the folder, which may be NULL, completes what a kill left undone, and loads it. */
struct store *store_open(const char *folder, void (*warn)(void *context, const char *message),
                         void *warn_context);
void store_close(struct store *store);

/* The path of something in the folder, for the caller to free, or NULL if there is no folder. */
char *store_path(const struct store *store, const char *name);

/* What a folder within it holds. One that is missing is empty, and one that is unreadable warns. */
struct file_list store_list(const struct store *store, const char *name);

/* Every change is a transaction. This locks the folder and reads it again, so read what the change
 * depends on after it. Any text that the store gave before is then invalid.
 *
 * Transactions nest, and only the outermost commit saves; the others return true. A function that
 * changes a setting, a player or a record is a transaction of its own, which holds. None outlasts a
 * tick, or is used from a job, but through store_job.h. */
void store_begin(struct store *store);

/* Both of these save all of the transaction or none of it, whenever a kill comes, and unlock.
 *
 * The first is for what the user asked to have saved, moved or deleted, and must hear about. On
 * failure the transaction is undone; or, if the disk gave out half way, it is finished later.
 *
 * The second is for what is saved along the way. If it cannot be, it holds in memory, and every
 * later transaction tries again. It returns whether it is on disk. */
bool store_commit(struct store *store, struct error *error);
bool store_commit_or_hold(struct store *store);

/* Only within a transaction, and done at its commit, in order. A name is a path within the folder,
 * with forward slashes. A move is to a name that is free as the transaction begins. */
void store_put_file(struct store *store, const char *name, const void *bytes, size_t size);
void store_move_file(struct store *store, const char *from, const char *to);
void store_remove_file(struct store *store, const char *name);

/* An empty transaction, which takes in what others have saved. */
void store_refresh(struct store *store);

void store_warn(const struct store *store, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tells the user that the folder cannot be written, unless they know. */
void store_note_unwritable(struct store *store, const struct error *cause);

/* For the store's own modules: */

/* The INI file of that name, or NULL. */
struct ini_file *store_ini(const struct store *store, const char *name);

/* "NAME.bad", or "NAME.bad2" and so on if that is taken. The caller frees it. */
char *store_refuge(const struct store *store, const char *name);

/* Renames a file that cannot be used to its refuge, and tells the user why. False if it stays. */
bool store_set_aside(const struct store *store, const char *name, const char *why);

#endif
