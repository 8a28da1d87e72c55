/* Live pictures of BF Joust, for other screens to embed. */
#ifndef GAMES_JOUST_UI_TITLE_PREVIEW_H
#define GAMES_JOUST_UI_TITLE_PREVIEW_H

#include "core/scene/scene.h"
#include "core/sim/replay.h"

/* For the launcher: bundled warriors, match after match. */
struct scene *joust_preview_open(struct services *services);

/* For the list of replays: its knights at the start, since play would give the result away. */
struct scene *joust_replay_preview_open(struct services *services, const struct replay *replay);

#endif
