/* What becomes of a file or a folder that is dropped on the window, before any screen sees it.
 *
 * Art goes to an installer, a backup is offered for restoring, and what nothing can open is
 * refused. Where the user cannot reach the files (see core/scene/share.h), whatever comes from
 * outside the data folder is first copied into it. */
#ifndef CORE_SHELL_DROP_H
#define CORE_SHELL_DROP_H

#include "core/game/game.h"

/* Exactly one of these is set. */
struct drop {
    char *path;            /* To open. The caller frees it. */
    struct scene *overlay; /* That has dealt with it, to show over whatever is on the screen. */
};

struct drop drop_receive(struct services *services, const char *path);

#endif
