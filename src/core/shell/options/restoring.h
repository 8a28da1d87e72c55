/* Restore, as the arcade offers it. */
#ifndef CORE_SHELL_OPTIONS_RESTORING_H
#define CORE_SHELL_OPTIONS_RESTORING_H

#include "core/scene/scene.h"

/* Reads the file, which may then be deleted, and returns overlays that check it, and ask before
 * they restore it. */
struct scene *restoring_new(struct services *services, const char *path);

#endif
