#include "games/joust/ui/theatre/recorder.h"

#include "games/joust/engine/replay.h"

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
    struct replay replay;
    joust_replay_make(playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT],
                      &playback->plan, &replay);
    replay_folder_add(host->store, &replay, &recorder->file);
    replay_free(&replay);
    recorder->tried = true;
}

static bool is_kept(const struct recorder *recorder)
{
    return is_saved(recorder) && replay_folder_is_kept(&recorder->file);
}

void recorder_add_hint(const struct recorder *recorder, struct hints *hints)
{
    if (recorder->wanted) {
        hints_add(hints, ACTION_SPECIAL, is_kept(recorder) ? "kept" : "keep");
    }
}

void recorder_toggle_keep(struct recorder *recorder, struct host *host,
                          const struct match_playback *playback)
{
    /* Asking is a reason to try again where the folder could not be written before. */
    recorder->tried = is_saved(recorder);
    recorder_shelve(recorder, host, playback);
    const bool keep = !is_kept(recorder);
    struct error error = {"the data folder cannot be written"};
    if (!is_saved(recorder) || !replay_folder_keep(host->store, &recorder->file, keep, &error)) {
        host_play(host, HOST_SOUND_REFUSE);
        host_notify(host, "The replay cannot be kept: %s", error.message);
        return;
    }
    host_play(host, HOST_SOUND_CHOOSE);
    host_notify(host, "%s",
                keep ? "This match is kept in Replays" : "This match is no longer kept");
}
