#include "core/scene/keep_replay.h"

#include "core/scene/share.h"

#include <stdlib.h>

void keep_replay_toggle(struct host *host, struct replay_file *file)
{
    const bool keep = !replay_folder_is_kept(file);
    struct error error;
    const bool done = replay_folder_keep(host->store, file, keep, &error);
    host_play(host, done ? HOST_SOUND_CHOOSE : HOST_SOUND_REFUSE);
    if (!done) {
        host_notify(host, "%s", error.message);
    } else if (keep) {
        char *path = replay_folder_path(host->store, file);
        if (!share_file(host, path)) {
            host_notify(host, "Kept as %s", path);
        }
        free(path);
    }
}
