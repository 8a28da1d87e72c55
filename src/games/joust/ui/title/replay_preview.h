/* A small live picture of a recorded match, for the list of replays. */
#ifndef GAMES_JOUST_UI_TITLE_REPLAY_PREVIEW_H
#define GAMES_JOUST_UI_TITLE_REPLAY_PREVIEW_H

#include "core/scene/scene.h"
#include "core/sim/replay.h"

struct scene *joust_replay_preview_open(struct services *services, const struct replay *replay,
                                        struct rect area);

#endif
