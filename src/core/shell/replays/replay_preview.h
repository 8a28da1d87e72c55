/* A replay playing by itself, again and again, once it has been current for a moment. */
#ifndef CORE_SHELL_REPLAYS_REPLAY_PREVIEW_H
#define CORE_SHELL_REPLAYS_REPLAY_PREVIEW_H

#include "core/scene/scene.h"
#include "core/store/replay_folder.h"

/* A zeroed one is stopped. replay_preview_stop makes it so again, and releases it. */
struct replay_preview {
    struct scene *scene;
    struct error error;
    int rest_ticks;
};

void replay_preview_stop(struct replay_preview *preview);

/* These two take the same replay until it is stopped. */

/* Once a tick. */
void replay_preview_play(struct replay_preview *preview, struct services *services,
                         const struct replay_folder_entry *entry);

/* Its picture, or why there is none, within the box that is open. */
void replay_preview_add(const struct replay_preview *preview, struct ui *ui,
                        const struct replay_folder_entry *entry);

#endif
