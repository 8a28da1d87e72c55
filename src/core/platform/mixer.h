/* Sound, through SDL2_mixer. Music is synthesised as it plays; an effect, once, when first used. */
#ifndef CORE_PLATFORM_MIXER_H
#define CORE_PLATFORM_MIXER_H

#include "core/audio/cues.h"
#include "core/base/error.h"

struct mixer;

/* NULL, with an error, if there is no sound device. The other functions accept NULL as silence. */
struct mixer *mixer_open(struct error *error);
void mixer_close(struct mixer *mixer);

/* Loops a tune, or none. Asking for the one that is playing does not restart it. */
void mixer_set_music(struct mixer *mixer, const struct asset *music, int percent);

void mixer_play(struct mixer *mixer, const struct cues *cues, int percent);

#endif
