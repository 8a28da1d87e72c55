/* Deleting replays, which for thousands takes seconds. */
#ifndef CORE_SHELL_REPLAYS_DELETING_H
#define CORE_SHELL_REPLAYS_DELETING_H

#include "core/scene/scene.h"
#include "core/shell/replays/replay_list.h"

/* A flow that deletes those selected, and says what came of it. The list must then be reloaded. */
struct scene *deleting_new(struct services *services, const struct replay_list *list);

#endif
