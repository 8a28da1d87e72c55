#include "games/joust/ui/theatre/recorder.h"

#include "games/joust/engine/replay.h"

static bool is_shelved(const struct recorder *recorder)
{
    return recorder->slot.name[0] != '\0';
}

void recorder_shelve(struct recorder *recorder, struct host *host, const struct contest *contest)
{
    if (!recorder->wanted || recorder->tried) {
        return;
    }
    struct replay replay;
    joust_replay_make(contest->warriors[JOUST_LEFT], contest->warriors[JOUST_RIGHT], &contest->plan,
                      &replay);
    shelf_add(host->store, &replay, &recorder->slot);
    replay_free(&replay);
    recorder->tried = true;
}

static bool is_kept(const struct recorder *recorder)
{
    return is_shelved(recorder) && shelf_is_kept(&recorder->slot);
}

void recorder_add_hint(const struct recorder *recorder, struct hints *hints)
{
    if (recorder->wanted) {
        hints_add(hints, ACTION_SPECIAL, is_kept(recorder) ? "kept" : "keep");
    }
}

void recorder_toggle_keep(struct recorder *recorder, struct host *host,
                          const struct contest *contest)
{
    /* Asking is a reason to try again where the folder could not be written before. */
    recorder->tried = is_shelved(recorder);
    recorder_shelve(recorder, host, contest);
    const bool keep = !is_kept(recorder);
    struct error error = {"the data folder cannot be written"};
    if (!is_shelved(recorder) || !shelf_keep(host->store, &recorder->slot, keep, &error)) {
        host_play(host, HOST_SOUND_REFUSE);
        host_notify(host, "The replay cannot be kept: %s", error.message);
        return;
    }
    host_play(host, HOST_SOUND_CHOOSE);
    host_notify(host, "%s",
                keep ? "This match is kept in Replays" : "This match is no longer kept");
}
