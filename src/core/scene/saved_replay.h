/* What every screen offers for a replay that is in the replay folder. */
#ifndef CORE_SCENE_SAVED_REPLAY_H
#define CORE_SCENE_SAVED_REPLAY_H

#include "core/scene/scene.h"
#include "core/store/replay_folder.h"

/* An overlay that asks for the replay's name, and renames `*file`, which must outlive it. */
struct scene *saved_replay_ask_name(struct services *services, struct replay_file *file);

/* For a menu: "Name the replay", or "Rename the replay". */
const char *saved_replay_name_label(const struct replay_file *file);

/* Only where share_is_offered. */
void saved_replay_download(struct services *services, struct replay_file *file);

#endif
