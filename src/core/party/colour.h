/* The colours that a person can choose. They stay apart under each kind of colour blindness. */
#ifndef CORE_PARTY_COLOUR_H
#define CORE_PARTY_COLOUR_H

#include "core/base/choice.h"
#include "core/base/common.h"

enum colour {
    COLOUR_NONE, /* That of their character, or of their side. */
    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_SKY,
    COLOUR_BLUE,
    COLOUR_PINK,
    COLOUR_WHITE,
    COLOUR_COUNT,
};

extern const struct choice colour_choices[COLOUR_COUNT];

/* 0 for none. */
uint32_t colour_rgb(enum colour colour);

/* By its id. False, with COLOUR_NONE, if there is no such. */
bool colour_parse(const char *id, enum colour *colour);

/* Replays and the other side online learn a colour from the end of a character's label, as in
 * "pip/sky", or "/sky" for the default character. This takes it off, and returns it. */
enum colour colour_take_from(char *label);

/* Puts it on a label that has none, unless it does not fit. */
void colour_append_to(char *label, size_t capacity, enum colour colour);

#endif
