/* Puts a playback's match in the replay folder, once. */
#ifndef GAMES_JOUST_UI_THEATRE_RECORDER_H
#define GAMES_JOUST_UI_THEATRE_RECORDER_H

#include "core/scene/hints.h"
#include "core/scene/host.h"
#include "core/store/replay_folder.h"
#include "games/joust/ui/playback/match_playback.h"

struct recorder {
    bool wanted; /* False for a match that is not to be recorded at all. */
    bool tried;
    struct replay_file file; /* Its name is empty until the match is in the replay folder. */
};

void recorder_shelve(struct recorder *recorder, struct host *host,
                     const struct match_playback *playback);

/* Offers ACTION_SPECIAL for recorder_toggle_keep, if the match is being recorded. */
void recorder_add_hint(const struct recorder *recorder, struct hints *hints);

/* Marks the replay to be kept, or takes the mark off, and tells the user. */
void recorder_toggle_keep(struct recorder *recorder, struct host *host,
                          const struct match_playback *playback);

#endif
