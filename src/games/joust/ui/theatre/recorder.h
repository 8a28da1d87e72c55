/* Puts a playback's match in the replay folder, once, or in a link. */
#ifndef GAMES_JOUST_UI_THEATRE_RECORDER_H
#define GAMES_JOUST_UI_THEATRE_RECORDER_H

#include "core/scene/saved_replay.h"
#include "games/joust/analysis/match_playback.h"

struct recorder {
    bool wanted; /* False for a match that is not to be recorded at all. */
    bool tried;
    struct replay_file file; /* Its name is empty until the match is in the replay folder. */
};

void recorder_shelve(struct recorder *recorder, struct services *services,
                     const struct match_playback *playback);

/* These two save it first: see core/scene/saved_replay.h. */
struct scene *recorder_ask_name(struct recorder *recorder, struct services *services,
                                const struct match_playback *playback);
void recorder_download(struct recorder *recorder, struct services *services,
                       const struct match_playback *playback);

/* Copies a link to the match, at the moment on show: see core/scene/share.h. */
void recorder_share_link(struct services *services, const struct match_playback *playback);

#endif
