#include "core/platform/mixer.h"

#include "core/audio/synth.h"
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/console.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __EMSCRIPTEN__
enum { BUFFER_FRAMES = 2048 }; /* A page mixes its sound between frames. */
#else
enum { BUFFER_FRAMES = 512 };
#endif

enum { EFFECT_CHANNELS = 8, FRAME_SIZE = SYNTH_CHANNELS * sizeof(int16_t) };

/* A missing device is looked for less and less often, since looking can hold up a frame. */
#define FIRST_RETRY CLOCK_SECOND
#define SLOWEST_RETRY (16 * CLOCK_SECOND)

struct effect {
    const struct asset *asset;
    int16_t *samples;
    Mix_Chunk *chunk;
};

struct mixer {
    bool has_device;
    int64_t retry_interval;
    int64_t next_retry; /* 0 until it is planned. */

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

struct mixer *mixer_new(void)
{
    struct mixer *mixer = memory_new(1, sizeof *mixer);
    atomic_init(&mixer->music_percent, 0);
    mixer->retry_interval = FIRST_RETRY;
    return mixer;
}

bool mixer_open_device(struct mixer *mixer, struct error *error)
{
    const struct console_mute mute = console_mute_errors(); /* ALSA lists all that it lacks. */
    /* Allowing no changes makes SDL convert to whatever the device wants. */
    mixer->has_device = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                        Mix_OpenAudioDevice(TUNE_SAMPLE_RATE, AUDIO_S16SYS, SYNTH_CHANNELS,
                                            BUFFER_FRAMES, NULL, 0) == 0;
    console_unmute_errors(mute);
    if (!mixer->has_device) {
        error_format(error, "%s", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(EFFECT_CHANNELS);
    Mix_GroupChannels(0, EFFECT_CHANNELS - 1, 0);
    mixer->retry_interval = FIRST_RETRY;
    return true;
}

void mixer_close_device(struct mixer *mixer)
{
    if (mixer == NULL || !mixer->has_device) {
        return;
    }
    mixer_set_music(mixer, NULL, 0);
    for (; mixer->effect_count > 0; mixer->effect_count--) {
        Mix_FreeChunk(mixer->effects[mixer->effect_count - 1].chunk);
        free(mixer->effects[mixer->effect_count - 1].samples);
    }
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO); /* Its link to a sound server may be what was lost. */
    mixer->has_device = false;
}

void mixer_seek_device(struct mixer *mixer, int64_t now)
{
    if (mixer == NULL || mixer->has_device) {
        return;
    }
    if (mixer->next_retry == 0) {
        mixer->next_retry = now + mixer->retry_interval;
    } else if (now >= mixer->next_retry) {
        struct error still_missing;
        mixer->next_retry = 0;
        mixer->retry_interval *= mixer->retry_interval < SLOWEST_RETRY ? 2 : 1;
        mixer_open_device(mixer, &still_missing);
    }
}

void mixer_free(struct mixer *mixer)
{
    if (mixer != NULL) {
        mixer_close_device(mixer);
        free(mixer->effects);
        free(mixer);
    }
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
    if (mixer == NULL || !mixer->has_device) {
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

/* The level of one speaker, for a sound that is that far towards the other. */
static Uint8 speaker_level(int away)
{
    return (Uint8)(UINT8_MAX * (CUES_PAN_RIGHT - int_max(0, away)) / CUES_PAN_RIGHT);
}

void mixer_play(struct mixer *mixer, const struct cues *cues, int percent)
{
    for (size_t i = 0; mixer != NULL && mixer->has_device && percent > 0 && i < cues->count; i++) {
        const int idle = Mix_GroupAvailable(0);
        const int channel = idle >= 0 ? idle : Mix_GroupOldest(0);
        Mix_HaltChannel(channel); /* The end of a sound clears its channel's panning. */
        Mix_SetPanning(channel, speaker_level(cues->pans[i]), speaker_level(-cues->pans[i]));
        Mix_Volume(channel, MIX_MAX_VOLUME * percent / 100);
        Mix_PlayChannel(channel, chunk_of(mixer, cues->effects[i]), 0);
    }
}
