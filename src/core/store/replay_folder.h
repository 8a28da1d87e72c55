/* The replays folder. The latest of each game stay, and so do those marked to keep and any that the
 * user put there. The mark is part of a file's name, so there is no index to lose or to share. */
#ifndef CORE_STORE_REPLAY_FOLDER_H
#define CORE_STORE_REPLAY_FOLDER_H

#include "core/sim/replay.h"
#include "core/store/store.h"

enum { REPLAY_FOLDER_RECENT_LIMIT = 50, REPLAY_FOLDER_NAME_SIZE = 256 };

/* Names a file in the replay folder. */
struct replay_file {
    char name[REPLAY_FOLDER_NAME_SIZE];
};

struct replay_folder_entry {
    struct replay_file file;
    struct replay_summary summary; /* With the file's own date, if it has no other. */
    char *problem;                 /* NULL, or why the file cannot be read. */
};

struct replay_folder_list {
    struct replay_folder_entry *entries; /* Newest first. */
    size_t count;
};

/* Dates the replay, saves it, and lets the oldest of its game go. On failure the user has been
 * told as store_write tells them, and the file's name is empty. */
bool replay_folder_add(struct store *store, struct replay *replay, struct replay_file *file);

bool replay_folder_is_kept(const struct replay_file *file);

/* Renames the file, and the file with it. */
bool replay_folder_keep(struct store *store, struct replay_file *file, bool keep,
                        struct error *error);

bool replay_folder_delete(struct store *store, const struct replay_file *file, struct error *error);

/* The caller frees the path. It is NULL if there is no data folder. */
char *replay_folder_path(const struct store *store, const struct replay_file *file);

/* Release the result with replay_folder_list_free. */
struct replay_folder_list replay_folder_list(struct store *store);
void replay_folder_list_free(struct replay_folder_list *list);

/* Reads a replay from anywhere. The error begins with the path. Release with replay_free. */
bool replay_folder_read(const char *path, struct replay *replay, struct error *error);

/* Writes one to anywhere. */
bool replay_folder_write(const char *path, const struct replay *replay, struct error *error);

#endif
