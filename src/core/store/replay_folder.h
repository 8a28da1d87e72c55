/* The replays folder. Whatever is in it stays until the user deletes it. */
#ifndef CORE_STORE_REPLAY_FOLDER_H
#define CORE_STORE_REPLAY_FOLDER_H

#include "core/sim/replay.h"
#include "core/store/replay_file.h"
#include "core/store/store.h"

struct replay_folder_entry {
    struct replay_file file;
    struct replay_summary summary; /* With the file's own date, if it has no other. */
    char *problem;                 /* NULL, or why the file cannot be read. */
};

struct replay_folder_list {
    struct replay_folder_entry *entries; /* Newest first. */
    size_t count;
};

/* Dates the replay, and saves it as store_commit_or_hold does. On failure the file's name is empty.
 */
bool replay_folder_add(struct store *store, struct replay *replay, struct replay_file *file);

/* Follows a file that another copy has given another title. False if it is gone. */
bool replay_folder_follow(struct store *store, struct replay_file *file);

/* Gives the file a title, or none if that is empty, and `*file` its new name. */
bool replay_folder_rename(struct store *store, struct replay_file *file, const char *title,
                          struct error *error);

/* Deletes, in one transaction, those that still have these names. It borrows the deletion, and
 * counts in that those that did. Give the result to store_job_end. */
struct replay_deletion {
    struct store *store;
    const struct replay_file *files;
    size_t count;
    size_t examined;
    size_t deleted;
};

struct store_job *replay_folder_delete(struct replay_deletion *deletion);

/* The caller frees the path. It is NULL if there is no data folder. */
char *replay_folder_path(const struct store *store, const struct replay_file *file);

/* Release the result with replay_folder_list_free. */
struct replay_folder_list replay_folder_list(struct store *store);
void replay_folder_list_free(struct replay_folder_list *list);

/* Follows one file, and reads it. Release it with replay_free. */
bool replay_folder_load(struct store *store, struct replay_file file, struct replay *replay,
                        struct error *error);

/* Follows one file, and reads its entry. False if it is gone, or cannot be read. */
bool replay_folder_find(struct store *store, struct replay_file file,
                        struct replay_folder_entry *entry);

/* The entry with the name and the date of one from another list, or NULL. */
const struct replay_folder_entry *replay_folder_list_find(const struct replay_folder_list *list,
                                                          const struct replay_folder_entry *entry);

/* Reads a replay from anywhere. The error begins with the path. Release with replay_free. */
bool replay_folder_read(const char *path, struct replay *replay, struct error *error);

#endif
