/* Music and effects, written in a small cousin of the MSX's Music Macro Language.
 *
 * A tune has up to three voices. A line starts with "A:", "B:" or "C:" and continues that voice;
 * ';' starts a comment; spaces and '|' mean nothing.
 *
 *   c d e f g a b   a note, then optionally + or - (sharp, flat), a length, and dots
 *   r               a rest, with a length and dots likewise
 *   l N             the length when none is given: 4 is a quarter note (1 to 256; at first 4)
 *   t N             quarter notes a minute (30 to 960; at first 120)
 *   o N, >, <       the octave (1 to 8; at first 4, in which a is 440 Hz), one up, one down
 *   v N             volume, in steps of 3 dB (0 to 15; at first 12)
 *   s N             fade: volume steps lost a second (0 to 999; at first 0)
 *   q N             eighths of its length for which a note sounds (1 to 8; at first 8)
 *   p N             slide: semitones moved during each note (-96 to 96; at first 0)
 *   w N             wave: 0 square, 1 narrow pulse, 2 noise, pitched by the note (at first 0)
 *   [ ... ] N       the enclosed, N times; these nest, and may span lines
 */
#ifndef CORE_AUDIO_TUNE_H
#define CORE_AUDIO_TUNE_H

#include "core/base/error.h"

enum { TUNE_VOICES = 3, TUNE_SAMPLE_RATE = 44100, TUNE_MAX_VOLUME = 15 };

enum tune_wave { TUNE_SQUARE, TUNE_PULSE, TUNE_NOISE };

struct tune_note {
    uint32_t start;  /* In samples. */
    uint32_t length; /* In samples, of the part that sounds. */
    int pitch;       /* Semitones above the c of octave 0. */
    int slide;
    int volume;
    int fade;
    enum tune_wave wave;
};

struct tune_voice {
    struct tune_note *notes;
    size_t count;
    uint32_t length; /* In samples, with any closing rest. */
};

struct tune {
    struct tune_voice voices[TUNE_VOICES];
    uint32_t length; /* Of the longest voice. */
};

/* On success the caller releases the tune with tune_free. */
bool tune_parse(const char *text, struct tune *tune, struct error *error);
void tune_free(struct tune *tune);

#endif
