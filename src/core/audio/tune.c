#include "core/audio/tune.h"

#include "core/base/buffer.h"
#include "core/base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 8, MAX_REPEATS = 64, MAX_SECONDS = 600, FULL_GATE = 8, SHORTEST_NOTE = 256 };

enum knob { LENGTH, TEMPO, OCTAVE, VOLUME, FADE, GATE, SLIDE, WAVE, KNOB_COUNT };

static const struct {
    char letter;
    int low;
    int high;
    int initial;
} knobs[KNOB_COUNT] = {
    [LENGTH] = {'l', 1, SHORTEST_NOTE, 4},
    [TEMPO] = {'t', 30, 960, 120},
    [OCTAVE] = {'o', 1, 8, 4},
    [VOLUME] = {'v', 0, TUNE_MAX_VOLUME, 12},
    [FADE] = {'s', 0, 999, 0},
    [GATE] = {'q', 1, FULL_GATE, FULL_GATE},
    [SLIDE] = {'p', -96, 96, 0},
    [WAVE] = {'w', TUNE_SQUARE, TUNE_NOISE, TUNE_SQUARE},
};

struct reader {
    const char *next;
    int knobs[KNOB_COUNT];
    double time; /* In samples. Rounding each note instead would let the voices drift apart. */
    struct {
        const char *start;
        int played;
    } repeats[MAX_DEPTH];
    int depth;
    struct tune_voice *voice;
    size_t capacity;
};

static bool read_number(struct reader *in, int low, int high, int *value, struct error *error)
{
    char *end = NULL;
    const long number = strtol(in->next, &end, 10);
    if (end == in->next || number < low || number > high) {
        return ERROR_FAIL(error, "expected a number from %d to %d", low, high);
    }
    in->next = end;
    *value = (int)number;
    return true;
}

static bool read_duration(struct reader *in, double *samples, struct error *error)
{
    int length = in->knobs[LENGTH];
    if (isdigit((unsigned char)*in->next) && !read_number(in, 1, SHORTEST_NOTE, &length, error)) {
        return false;
    }
    double part = 4.0 * 60 * TUNE_SAMPLE_RATE / in->knobs[TEMPO] / length;
    for (*samples = part; *in->next == '.'; in->next++) {
        part /= 2;
        *samples += part;
    }
    return true;
}

static bool read_note(struct reader *in, char letter, struct error *error)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    const int accidental = (*in->next == '+') - (*in->next == '-');
    in->next += accidental != 0;
    double samples = 0;
    if (!read_duration(in, &samples, error)) {
        return false;
    }
    if (letter != 'r') {
        struct tune_voice *voice = in->voice;
        voice->notes =
            memory_grow(voice->notes, &in->capacity, voice->count + 1, sizeof *voice->notes);
        voice->notes[voice->count++] = (struct tune_note){
            .start = (uint32_t)in->time,
            .length = (uint32_t)(samples * in->knobs[GATE] / FULL_GATE),
            .pitch = 12 * in->knobs[OCTAVE] + semitones[letter - 'a'] + accidental,
            .slide = in->knobs[SLIDE],
            .volume = in->knobs[VOLUME],
            .fade = in->knobs[FADE],
            .wave = (enum tune_wave)in->knobs[WAVE],
        };
    }
    in->time += samples;
    return in->time <= MAX_SECONDS * TUNE_SAMPLE_RATE ||
           ERROR_FAIL(error, "longer than %d seconds", MAX_SECONDS);
}

static bool open_repeat(struct reader *in, struct error *error)
{
    if (in->depth == MAX_DEPTH) {
        return ERROR_FAIL(error, "repeats nest more than %d deep", MAX_DEPTH);
    }
    in->repeats[in->depth].start = in->next;
    in->repeats[in->depth++].played = 0;
    return true;
}

static bool close_repeat(struct reader *in, struct error *error)
{
    int times = 0;
    if (in->depth == 0) {
        return ERROR_FAIL(error, "a ] has no [");
    }
    if (!read_number(in, 1, MAX_REPEATS, &times, error)) {
        return false;
    }
    if (++in->repeats[in->depth - 1].played < times) {
        in->next = in->repeats[in->depth - 1].start;
    } else {
        in->depth--;
    }
    return true;
}

static bool read_command(struct reader *in, struct error *error)
{
    const char letter = (char)tolower((unsigned char)*in->next++);
    if (isspace((unsigned char)letter) || letter == '|') {
        return true;
    }
    if ((letter >= 'a' && letter <= 'g') || letter == 'r') {
        return read_note(in, letter, error);
    }
    if (letter == '[' || letter == ']') {
        return letter == '[' ? open_repeat(in, error) : close_repeat(in, error);
    }
    if (letter == '>' || letter == '<') {
        const int octave = in->knobs[OCTAVE] + (letter == '>' ? 1 : -1);
        in->knobs[OCTAVE] = int_clamp(octave, knobs[OCTAVE].low, knobs[OCTAVE].high);
        return true;
    }
    for (int knob = 0; knob < KNOB_COUNT; knob++) {
        if (letter == knobs[knob].letter) {
            return read_number(in, knobs[knob].low, knobs[knob].high, &in->knobs[knob], error);
        }
    }
    return ERROR_FAIL(error, "'%c' is no command", letter);
}

static bool read_voice(const char *commands, char name, struct tune_voice *voice,
                       struct error *error)
{
    struct reader in = {.next = commands, .voice = voice};
    for (int knob = 0; knob < KNOB_COUNT; knob++) {
        in.knobs[knob] = knobs[knob].initial;
    }
    while (*in.next != '\0') {
        const char *command = in.next;
        struct error cause;
        if (!read_command(&in, &cause)) {
            return ERROR_FAIL(error, "voice %c, at \"%.16s\": %s", name, command, cause.message);
        }
    }
    voice->length = (uint32_t)(in.time + 0.5);
    return in.depth == 0 || ERROR_FAIL(error, "voice %c: a [ is never closed", name);
}

/* Gathers each voice's lines, without comments. */
static bool split_voices(const char *text, struct buffer voices[TUNE_VOICES], struct error *error)
{
    for (int line = 1; *text != '\0'; line++) {
        const size_t size = strcspn(text, ";\r\n");
        const int voice = text[0] - 'A';
        if (size >= 2 && voice >= 0 && voice < TUNE_VOICES && text[1] == ':') {
            buffer_printf(&voices[voice], "%.*s ", (int)size - 2, text + 2);
        } else if (strspn(text, " \t") < size) {
            return ERROR_FAIL(error, "line %d does not start with A:, B: or C:", line);
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return true;
}

bool tune_parse(const char *text, struct tune *tune, struct error *error)
{
    *tune = (struct tune){0};
    struct buffer commands[TUNE_VOICES] = {0};
    bool ok = split_voices(text, commands, error);
    for (int i = 0; i < TUNE_VOICES; i++) {
        struct tune_voice *voice = &tune->voices[i];
        ok = ok && read_voice(buffer_text(&commands[i]), (char)('A' + i), voice, error);
        tune->length = voice->length > tune->length ? voice->length : tune->length;
        buffer_free(&commands[i]);
    }
    ok = ok && (tune->length > 0 || ERROR_FAIL(error, "the tune is empty"));
    if (!ok) {
        tune_free(tune);
    }
    return ok;
}

void tune_free(struct tune *tune)
{
    for (int i = 0; i < TUNE_VOICES; i++) {
        free(tune->voices[i].notes);
    }
    *tune = (struct tune){0};
}
