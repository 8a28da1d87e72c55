/* An overlay that lists the backups that can be found, to restore one. */
#ifndef CORE_SHELL_OPTIONS_BACKUP_LIST_H
#define CORE_SHELL_OPTIONS_BACKUP_LIST_H

#include "core/scene/scene.h"

struct scene *backup_list_new(struct services *services);

#endif
