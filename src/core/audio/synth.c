#include "core/audio/synth.h"

#include <math.h>

enum {
    BLOCK = 64,         /* Pitch and volume are worked out once for this many samples. */
    LOUDEST = 5000,     /* Of one voice. Music and an effect, all at their loudest, do not clip. */
    CONCERT_A = 57,     /* The pitch of 440 Hz. */
    NOISE_SPEEDUP = 16, /* Noise changes this many times in each period of its note. */
};

struct synth synth_start(const struct tune *tune)
{
    struct synth synth = {.tune = tune};
    for (int i = 0; i < TUNE_VOICES; i++) {
        synth.voices[i].noise = 1;
    }
    return synth;
}

static int envelope(const struct tune_note *note, uint32_t elapsed)
{
    const double volume = note->volume - (double)note->fade * elapsed / TUNE_SAMPLE_RATE;
    const bool ending = elapsed + 2 * BLOCK > note->length;
    return volume <= 0 || ending ? 0 : (int)(LOUDEST * exp2((volume - TUNE_MAX_VOLUME) / 2));
}

/* How far the phase, of which 2^32 is a period, moves in a sample. */
static uint32_t phase_step(const struct tune_note *note, uint32_t elapsed)
{
    const double pitch = note->pitch + (double)note->slide * elapsed / (note->length + 1);
    const double periods = 440 * exp2((pitch - CONCERT_A) / 12) / TUNE_SAMPLE_RATE;
    const double step = note->wave == TUNE_NOISE ? periods * NOISE_SPEEDUP : periods;
    return (uint32_t)(fmin(step, 1) * UINT32_MAX);
}

/* In quarters of the level, which lets the narrow pulse average zero. */
static int next_sample(struct synth_voice *voice, enum tune_wave wave, uint32_t step)
{
    voice->phase += step;
    if (wave == TUNE_NOISE) {
        if (voice->phase < step) { /* The chip's 17-bit register, tapped at bits 0 and 3. */
            voice->noise = voice->noise >> 1 | ((voice->noise ^ voice->noise >> 3) & 1) << 16;
        }
        return (voice->noise & 1) != 0 ? 4 : -4;
    }
    if (wave == TUNE_PULSE) {
        return voice->phase >> 30 == 0 ? 4 : -1;
    }
    return voice->phase >> 31 == 0 ? 4 : -4;
}

static void add_voice(struct synth_voice *voice, const struct tune_voice *part, uint32_t position,
                      int *mix, int frames)
{
    while (voice->note + 1 < part->count && part->notes[voice->note + 1].start <= position) {
        voice->note++;
    }
    if (part->count == 0 || part->notes[voice->note].start > position) {
        return;
    }
    const struct tune_note *note = &part->notes[voice->note];
    const int from = voice->level;
    voice->level = envelope(note, position - note->start);
    if (from > 0 || voice->level > 0) {
        const uint32_t step = phase_step(note, position - note->start);
        for (int i = 0; i < frames; i++) {
            const int level = from + (voice->level - from) * i / BLOCK;
            mix[i] += next_sample(voice, note->wave, step) * level / 4;
        }
    }
}

size_t synth_render(struct synth *synth, int16_t *samples, size_t frames, int percent)
{
    const size_t left = synth->tune->length - synth->position;
    const size_t total = frames < left ? frames : left;
    for (size_t done = 0; done < total; done += BLOCK) {
        const int count = total - done < BLOCK ? (int)(total - done) : BLOCK;
        int mix[BLOCK] = {0};
        for (int i = 0; i < TUNE_VOICES; i++) {
            add_voice(&synth->voices[i], &synth->tune->voices[i], synth->position, mix, count);
        }
        for (int i = 0; i < count; i++) {
            const int16_t sample = (int16_t)(mix[i] * percent / 100);
            *samples++ = sample;
            *samples++ = sample;
        }
        synth->position += (uint32_t)count;
    }
    return total;
}
