/* Backing up: reads a data folder as it is at one moment, and makes a backup's bytes. */
#ifndef CORE_STORE_BACKUP_GATHER_H
#define CORE_STORE_BACKUP_GATHER_H

#include "core/base/buffer.h"
#include "core/store/store.h"

/* Release it with gather_free, whether or not the work succeeded. */
struct gathered {
    struct buffer zip;
    size_t files;
    struct buffer notes; /* A line for each thing that is left out, but for hidden files. */
};

void gather_free(struct gathered *gathered);

/* For the running arcade. A file that cannot be read fails the whole. */
bool gather_store(struct store *store, struct gathered *gathered, struct error *error);

/* The same for a folder that is not open. It is not changed, unless a kill left a transaction in it
 * to complete. `output` is the path where the backup will go, which may be inside. */
bool gather_folder(const char *folder, const char *output, struct gathered *gathered,
                   struct error *error);

#endif
