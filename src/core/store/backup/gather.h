/* Backing up: reads a data folder as it is at one moment, and makes a backup's bytes. A file that
 * cannot be read fails the whole. */
#ifndef CORE_STORE_BACKUP_GATHER_H
#define CORE_STORE_BACKUP_GATHER_H

#include "core/base/buffer.h"
#include "core/job/job.h"
#include "core/store/store.h"

/* Release it with gather_free, whether or not the work succeeded. */
struct gathered {
    struct buffer zip;
    size_t files;
    struct buffer notes; /* A line for each thing that is left out, but for hidden files. */
};

void gather_free(struct gathered *gathered);

/* For the running arcade, in two jobs: one reads, with the folder locked, and one packs. */
struct gathering *gather_new(struct store *store);

/* Waits for the job in hand, if any, and starts the next, which it lends. NULL if there is none. */
struct job *gather_next(struct gathering *gathering);

/* Frees the gathering. If that has a job left, it is stopped, and this fails. */
bool gather_end(struct gathering *gathering, struct gathered *gathered, struct error *error);

/* All at once, for a folder that is not open. It is not changed, unless a kill left a transaction
 * in it to complete. `output` is the path where the backup will go, which may be inside. */
bool gather_folder(const char *folder, const char *output, struct gathered *gathered,
                   struct error *error);

#endif
