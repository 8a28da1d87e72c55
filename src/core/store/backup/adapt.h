/* What must change in files for a backup to make sense in another data folder.
 *
 * Settings and drafts name files by absolute paths, which follow the data folder to its new place.
 * Settings and tournaments name players by their numbers in players.ini, so where the two do not
 * come from the same side, a number that has become someone else's becomes nobody's. */
#ifndef CORE_STORE_BACKUP_ADAPT_H
#define CORE_STORE_BACKUP_ADAPT_H

#include "core/store/backup/backup.h"
#include "core/store/store.h"

/* Fills an empty archive, sorted, with the files that are to be written in place of the backup's or
 * the folder's own. Call it within a transaction. */
void adapt_files(const struct backup *backup, struct store *store, struct archive *adapted);

/* Appends a line for each folder that the settings name, and that is not within the backup. */
void adapt_note_outside_paths(const struct backup *backup, struct buffer *notes);

#endif
