/* A replay playing by itself in a box, again and again. */
#ifndef CORE_SHELL_REPLAYS_REPLAY_PREVIEW_H
#define CORE_SHELL_REPLAYS_REPLAY_PREVIEW_H

#include "core/game/game.h"

/* A scene that is never on the stack: see `preview` in struct hosted_game. NULL, with an error, if
 * the file cannot be played. */
struct scene *replay_preview_new(struct services *services, const char *path, struct error *error);

#endif
