/* The sound of a playback. It follows play only, so seeking is silent. */
#ifndef GAMES_JOUST_UI_ART_SOUNDS_H
#define GAMES_JOUST_UI_ART_SOUNDS_H

#include "core/audio/cues.h"
#include "games/joust/analysis/match_playback.h"

/* Zeroed at first. */
struct sounds {
    int quiet_ticks; /* Until the knights may be heard again. */
    enum joust_side turn;
};

/* After each tick of the playback. */
void sounds_update(struct sounds *sounds, const struct match_playback *playback, struct cues *cues);

/* The same, with those events in place of its own. */
void sounds_tell(struct sounds *sounds, const struct match_playback *playback, unsigned events,
                 struct cues *cues);

#endif
