/* The replay viewer for action games. */
#ifndef CORE_SHELL_VIEWER_H
#define CORE_SHELL_VIEWER_H

#include "core/scene/game.h"
#include "core/sim/playback.h"

/* Takes the playback, and starts playing it. */
struct scene *viewer_new(struct host *host, const struct game *game, struct playback *playback);

#endif
