/* Marking a replay to keep, as every screen does it. */
#ifndef CORE_SCENE_KEEP_REPLAY_H
#define CORE_SCENE_KEEP_REPLAY_H

#include "core/scene/host.h"
#include "core/store/replay_folder.h"

/* Keeps it, or lets it go if it was kept, and tells the user where it is or what went wrong. */
void keep_replay_toggle(struct host *host, struct replay_file *file);

#endif
