/* Where the arcade puts a backup when nobody names a file, and where it looks for them. The shelf
 * is a folder beside the data folder, so that it outlasts it. */
#ifndef CORE_STORE_BACKUP_SHELF_H
#define CORE_STORE_BACKUP_SHELF_H

#include "core/base/buffer.h"
#include "core/store/store.h"

/* NULL if there is no data folder. The caller frees it. */
char *shelf_folder(const struct store *store);

/* Writes a backup's bytes under a new name, and returns its path for the caller to free. */
char *shelf_add(const struct store *store, const struct buffer *zip, struct error *error);

struct shelf_entry {
    char *path;
    uint64_t size;
    int64_t modified; /* Nanoseconds since 1970. */
};

struct shelf_list {
    struct shelf_entry *entries;
    size_t count;
    size_t capacity;
};

/* The backups on the shelf and in the user's Downloads, newest first. Release the list with
 * shelf_list_free. */
struct shelf_list shelf_list(const struct store *store);
void shelf_list_free(struct shelf_list *list);

#endif
