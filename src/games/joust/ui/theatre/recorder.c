#include "games/joust/ui/theatre/recorder.h"

#include "core/scene/share.h"
#include "games/joust/engine/replay.h"

static struct replay replay_of(const struct match_playback *playback)
{
    struct replay replay;
    joust_replay_make(playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT],
                      &playback->plan, &replay);
    return replay;
}

void recorder_shelve(struct recorder *recorder, struct services *services,
                     const struct match_playback *playback)
{
    if (!recorder->wanted || recorder->tried) {
        return;
    }
    struct replay replay = replay_of(playback);
    replay_folder_add(services->store, &replay, &recorder->file);
    replay_free(&replay);
    recorder->tried = true;
}

struct scene *recorder_ask_name(struct recorder *recorder, struct services *services,
                                const struct match_playback *playback)
{
    recorder_shelve(recorder, services, playback);
    return saved_replay_ask_name(services, &recorder->file);
}

void recorder_download(struct recorder *recorder, struct services *services,
                       const struct match_playback *playback)
{
    recorder_shelve(recorder, services, playback);
    saved_replay_download(services, &recorder->file);
}

void recorder_share_link(struct services *services, const struct match_playback *playback)
{
    struct replay replay = replay_of(playback);
    share_link(services, &replay,
               (struct replay_moment){(uint32_t)playback->charge + 1, playback->now->cycle});
    replay_free(&replay);
}
