/* The sounds that scenes ask for, as data. The platform plays them after each frame, and a test can
 * simply look. A sound is a bundled .mml file (see tune.h). */
#ifndef CORE_AUDIO_CUES_H
#define CORE_AUDIO_CUES_H

#include "core/base/asset.h"

enum { CUES_MAX_EFFECTS = 8, CUES_PAN_LEFT = -100, CUES_PAN_RIGHT = 100 };

struct cues {
    const struct asset *effects[CUES_MAX_EFFECTS];
    int pans[CUES_MAX_EFFECTS];
    size_t count;
};

/* Asks for an effect once in this frame. Asking again, or for too many, adds nothing. */
void cues_play(struct cues *cues, const struct asset *effect);

/* The same, from somewhere between CUES_PAN_LEFT and CUES_PAN_RIGHT. The nearer speaker plays as it
 * does for 0, the middle, and the other fades in proportion, to silence at the very end. */
void cues_play_at(struct cues *cues, const struct asset *effect, int pan);

/* Asks for all that `more` does. */
void cues_add(struct cues *cues, const struct cues *more);

#endif
