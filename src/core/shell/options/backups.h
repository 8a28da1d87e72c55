/* Back up and Restore, as the arcade offers them. */
#ifndef CORE_SHELL_OPTIONS_BACKUPS_H
#define CORE_SHELL_OPTIONS_BACKUPS_H

#include "core/scene/scene.h"

/* Backs up at once, to the shelf (see store/backup/shelf.h) or as a download, and tells the user
 * in a notice. */
void backups_save(struct services *services);

/* The same as a flow of overlays, which have room for all that there is to say. */
struct scene *backups_save_new(struct services *services);

/* Whether the file is meant as one, sound or not. */
bool backups_is_backup(const char *path);

/* Reads and checks a backup, which may then be deleted, and returns a flow of overlays that asks
 * before it restores. NULL, with an error, if it could not be restored. */
struct scene *backups_restore_new(struct services *services, const char *path, struct error *error);

#endif
