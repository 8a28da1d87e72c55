#include "games/joust/ui/theatre/recorder.h"

#include "core/scene/keep_replay.h"
#include "core/scene/share.h"
#include "games/joust/engine/replay.h"

static struct replay replay_of(const struct match_playback *playback)
{
    struct replay replay;
    joust_replay_make(playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT],
                      &playback->plan, &replay);
    return replay;
}

static bool is_saved(const struct recorder *recorder)
{
    return recorder->file.name[0] != '\0';
}

void recorder_shelve(struct recorder *recorder, struct host *host,
                     const struct match_playback *playback)
{
    if (!recorder->wanted || recorder->tried) {
        return;
    }
    struct replay replay = replay_of(playback);
    replay_folder_add(host->store, &replay, &recorder->file);
    replay_free(&replay);
    recorder->tried = true;
}

static bool is_kept(const struct recorder *recorder)
{
    return is_saved(recorder) && replay_folder_is_kept(&recorder->file);
}

const char *recorder_keep_label(const struct recorder *recorder)
{
    return is_kept(recorder) ? "Stop keeping the replay" : "Keep the replay";
}

void recorder_toggle_keep(struct recorder *recorder, struct host *host,
                          const struct match_playback *playback)
{
    /* Asking is a reason to try again where the folder could not be written before. */
    recorder->tried = is_saved(recorder);
    recorder_shelve(recorder, host, playback);
    if (is_saved(recorder)) {
        keep_replay_toggle(host, &recorder->file);
    } else {
        host_play(host, HOST_SOUND_REFUSE);
        host_notify(host, "The replay cannot be kept: the data folder cannot be written");
    }
}

void recorder_share_link(struct host *host, const struct match_playback *playback)
{
    struct replay replay = replay_of(playback);
    share_link(host, &replay,
               (struct replay_moment){(uint32_t)playback->charge + 1, playback->now->cycle});
    replay_free(&replay);
}
