/* Restoring: brings a backup's files into the data folder, all of them or none. A file that differs
 * is first moved to a new folder under replaced/, and one that the backup lacks stays. */
#ifndef CORE_STORE_BACKUP_RESTORE_H
#define CORE_STORE_BACKUP_RESTORE_H

#include "core/store/backup/backup.h"
#include "core/store/store.h"

#define RESTORE_REPLACED "replaced"

/* Counts of files. */
struct restore_report {
    size_t added;
    size_t replaced;
    size_t same;
    char kept_in[sizeof RESTORE_REPLACED "/2026-12-31-1830-2147483647"]; /* Those replaced. */
};

/* Refuses a backup with a name that this system cannot hold. It needs no data folder. */
bool restore_check_names(const struct backup *backup, struct error *error);

/* Both check all that could stop the restore, and a preview then does no more. */
enum restore_purpose { RESTORE_PREVIEW, RESTORE_APPLY };

/* It borrows the backup, and works in jobs that have the folder locked. */
struct restoring *restore_new(struct store *store, const struct backup *backup,
                              enum restore_purpose purpose);

/* Waits for the job in hand, if any, and starts the next, which it lends. NULL if there is none. */
struct job *restore_next(struct restoring *restoring);

/* Does whatever is left, and frees the restoring. */
bool restore_end(struct restoring *restoring, struct restore_report *report, struct error *error);

#endif
