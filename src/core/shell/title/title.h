/* A game's title screen. */
#ifndef CORE_SHELL_TITLE_TITLE_H
#define CORE_SHELL_TITLE_TITLE_H

#include "core/game/game.h"

/* An action game's is the arcade's, and a hosted game's is its own. `opener` is the device that
 * chose the game, or DEVICE_NONE. */
struct scene *title_new(struct services *services, const struct game *game, enum device opener);

#endif
