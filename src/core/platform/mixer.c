#include "core/platform/mixer.h"

#include "core/audio/synth.h"
#include "core/base/memory.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUFFER_FRAMES = 512, EFFECT_CHANNELS = 8, FRAME_SIZE = SYNTH_CHANNELS * sizeof(int16_t) };

struct effect {
    const struct asset *asset;
    int16_t *samples;
    Mix_Chunk *chunk;
};

struct mixer {
    const struct asset *music;
    /* The audio thread has these two while the music is hooked. */
    struct tune tune;
    struct synth synth;
    atomic_int music_percent;

    struct effect *effects;
    size_t effect_count;
    size_t effect_capacity;
};

/* Tunes are bundled and tested, so a bad one is our bug, and must not pass for silence. */
static struct tune load_tune(const struct asset *asset)
{
    struct tune tune;
    struct error error;
    if (!tune_parse(asset->data, &tune, &error)) {
        fprintf(stderr, "%s: %s\n", asset->name, error.message);
        abort();
    }
    return tune;
}

struct mixer *mixer_open(struct error *error)
{
    /* Allowing no changes makes SDL convert to whatever the device wants. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        Mix_OpenAudioDevice(TUNE_SAMPLE_RATE, AUDIO_S16SYS, SYNTH_CHANNELS, BUFFER_FRAMES, NULL,
                            0) != 0) {
        error_format(error, "%s", SDL_GetError());
        return NULL;
    }
    Mix_AllocateChannels(EFFECT_CHANNELS);
    Mix_GroupChannels(0, EFFECT_CHANNELS - 1, 0);
    struct mixer *mixer = memory_new(1, sizeof *mixer);
    atomic_init(&mixer->music_percent, 0);
    return mixer;
}

void mixer_close(struct mixer *mixer)
{
    if (mixer == NULL) {
        return;
    }
    mixer_set_music(mixer, NULL, 0);
    for (size_t i = 0; i < mixer->effect_count; i++) {
        Mix_FreeChunk(mixer->effects[i].chunk);
        free(mixer->effects[i].samples);
    }
    Mix_CloseAudio();
    free(mixer->effects);
    free(mixer);
}

/* On the audio thread. SDL2_mixer's own music volume does not apply to a hook. */
static void play_music(void *context, Uint8 *stream, int size)
{
    struct mixer *mixer = context;
    int16_t *samples = (void *)stream;
    for (size_t frames = (size_t)size / FRAME_SIZE; frames > 0;) {
        const size_t done = synth_render(&mixer->synth, samples, frames, mixer->music_percent);
        if (done < frames) {
            mixer->synth = synth_start(&mixer->tune);
        }
        samples += done * SYNTH_CHANNELS;
        frames -= done;
    }
}

void mixer_set_music(struct mixer *mixer, const struct asset *music, int percent)
{
    if (mixer == NULL) {
        return;
    }
    mixer->music_percent = percent;
    if (music == mixer->music) {
        return;
    }
    Mix_HookMusic(NULL, NULL);
    tune_free(&mixer->tune);
    mixer->music = music;
    if (music != NULL) {
        mixer->tune = load_tune(music);
        mixer->synth = synth_start(&mixer->tune);
        Mix_HookMusic(play_music, mixer);
    }
}

static Mix_Chunk *chunk_of(struct mixer *mixer, const struct asset *asset)
{
    for (size_t i = 0; i < mixer->effect_count; i++) {
        if (mixer->effects[i].asset == asset) {
            return mixer->effects[i].chunk;
        }
    }
    struct tune tune = load_tune(asset);
    struct synth synth = synth_start(&tune);
    int16_t *samples = memory_new(tune.length, FRAME_SIZE);
    synth_render(&synth, samples, tune.length, 100);
    Mix_Chunk *chunk = Mix_QuickLoad_RAW((Uint8 *)samples, tune.length * FRAME_SIZE);
    tune_free(&tune);

    mixer->effects = memory_grow(mixer->effects, &mixer->effect_capacity, mixer->effect_count + 1,
                                 sizeof *mixer->effects);
    mixer->effects[mixer->effect_count++] = (struct effect){asset, samples, chunk};
    return chunk;
}

void mixer_play(struct mixer *mixer, const struct cues *cues, int percent)
{
    for (size_t i = 0; mixer != NULL && percent > 0 && i < cues->count; i++) {
        const int idle = Mix_GroupAvailable(0);
        const int channel = idle >= 0 ? idle : Mix_GroupOldest(0);
        Mix_Volume(channel, MIX_MAX_VOLUME * percent / 100);
        Mix_PlayChannel(channel, chunk_of(mixer, cues->effects[i]), 0);
    }
}
