/* A flow that reads what was dropped, and then gives way to a game's installer. */
#ifndef CORE_SHELL_INSTALLING_H
#define CORE_SHELL_INSTALLING_H

#include "core/game/game.h"

/* It takes over the haul, which has only been opened. */
struct scene *installing_new(struct services *services, const struct game *game, struct haul *haul);

#endif
