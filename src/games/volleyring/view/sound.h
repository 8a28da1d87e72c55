/* What a match sounds like. */
#ifndef GAMES_VOLLEYRING_VIEW_SOUND_H
#define GAMES_VOLLEYRING_VIEW_SOUND_H

#include "core/audio/cues.h"
#include "games/volleyring/rules/state.h"

/* An effect that comes from that x of the court. */
void volley_sound_play(struct cues *cues, const char *name, int x);

void volley_sound_event(struct cues *cues, const struct sim_event *event,
                        const struct volley_state *state, const struct volley_state *confirmed);

/* For `view.music`. */
const struct asset *volley_sound_music(const void *state);

#endif
