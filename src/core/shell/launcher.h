/* The first screen: the list of games, with the one in focus playing itself beside it. */
#ifndef CORE_SHELL_LAUNCHER_H
#define CORE_SHELL_LAUNCHER_H

#include "core/game/game.h"

/* The focus starts on `focus`, or on the first game if that is NULL. */
struct scene *launcher_new(struct services *services, const struct game *focus);

#endif
