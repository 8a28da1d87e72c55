/* The replays folder. The latest of each game stay, and so do those marked to keep and any that the
 * user put there. The mark is part of a file's name, so there is no index to lose or to share. */
#ifndef CORE_STORE_SHELF_H
#define CORE_STORE_SHELF_H

#include "core/sim/replay.h"
#include "core/store/store.h"

enum { SHELF_RECENT_LIMIT = 50, SHELF_NAME_SIZE = 256 };

/* Names a file on the shelf. */
struct shelf_slot {
    char name[SHELF_NAME_SIZE];
};

struct shelf_entry {
    struct shelf_slot slot;
    struct replay_summary summary; /* With the file's own date, if it has no other. */
    char *problem;                 /* NULL, or why the file cannot be read. */
};

struct shelf_list {
    struct shelf_entry *entries; /* Newest first. */
    size_t count;
};

/* Dates the replay, saves it, and lets the oldest of its game go. On failure the user has been
 * told as store_write tells them, and the slot's name is empty. */
bool shelf_add(struct store *store, struct replay *replay, struct shelf_slot *slot);

bool shelf_is_kept(const struct shelf_slot *slot);

/* Renames the file, and the slot with it. */
bool shelf_keep(struct store *store, struct shelf_slot *slot, bool keep, struct error *error);

bool shelf_delete(struct store *store, const struct shelf_slot *slot, struct error *error);

/* The caller frees the path. It is NULL if there is no data folder. */
char *shelf_path(const struct store *store, const struct shelf_slot *slot);

/* Release the result with shelf_list_free. */
struct shelf_list shelf_list(struct store *store);
void shelf_list_free(struct shelf_list *list);

/* Reads a replay from anywhere. The error begins with the path. Release with replay_free. */
bool shelf_read(const char *path, struct replay *replay, struct error *error);

#endif
