/* Turns a tune into samples, in the manner of the MSX's sound chip: square waves, shift-register
 * noise, and volumes 3 dB apart. It allocates nothing, so it can run on the audio thread. */
#ifndef CORE_AUDIO_SYNTH_H
#define CORE_AUDIO_SYNTH_H

#include "core/audio/tune.h"

enum { SYNTH_CHANNELS = 2 };

struct synth_voice {
    size_t note;
    uint32_t phase;
    uint32_t noise;
    int level; /* Follows the envelope by a ramp, which keeps notes from clicking. */
};

struct synth {
    const struct tune *tune; /* Borrowed. */
    uint32_t position;
    struct synth_voice voices[TUNE_VOICES];
};

struct synth synth_start(const struct tune *tune);

/* Writes up to `frames` stereo frames, at `percent` of full volume, and returns how many: fewer
 * means that the tune has ended. */
size_t synth_render(struct synth *synth, int16_t *samples, size_t frames, int percent);

#endif
