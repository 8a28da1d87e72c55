/* The list of the replays in the replay folder, of every game. */
#ifndef CORE_SHELL_REPLAYS_REPLAYS_H
#define CORE_SHELL_REPLAYS_REPLAYS_H

#include "core/scene/scene.h"

struct scene *replays_new(struct services *services);

#endif
