/* Sound, through SDL2_mixer. Music is synthesised as it plays; an effect, once, when first used. */
#ifndef CORE_PLATFORM_MIXER_H
#define CORE_PLATFORM_MIXER_H

#include "core/audio/cues.h"
#include "core/base/error.h"

struct mixer;

/* It is silent until it has a device. All but mixer_open_device accept NULL as silence too. */
struct mixer *mixer_new(void);
void mixer_free(struct mixer *mixer);

bool mixer_open_device(struct mixer *mixer, struct error *error);
void mixer_close_device(struct mixer *mixer);

/* Call it every frame. While there is no device, it tries for one now and then. */
void mixer_seek_device(struct mixer *mixer, int64_t now);

/* Loops a tune, or none. Asking for the one that is playing does not restart it. */
void mixer_set_music(struct mixer *mixer, const struct asset *music, int percent);

void mixer_play(struct mixer *mixer, const struct cues *cues, int percent);

#endif
