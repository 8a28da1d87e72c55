/* The list of open games on the home network. It listens for as long as it is open. */
#ifndef CORE_SHELL_ONLINE_NEARBY_H
#define CORE_SHELL_ONLINE_NEARBY_H

#include "core/scene/scene.h"

/* The list, or else a dialog that says why not. */
struct scene *nearby_new(struct services *services);

#endif
