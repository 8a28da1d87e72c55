#include "core/party/colour.h"

#include "core/base/ascii.h"

#include <stdio.h>
#include <string.h>

const struct choice colour_choices[COLOUR_COUNT] = {
    [COLOUR_NONE] = {"none", N_("Usual colour")}, [COLOUR_RED] = {"red", N_("Red")},
    [COLOUR_ORANGE] = {"orange", N_("Orange")},   [COLOUR_YELLOW] = {"yellow", N_("Yellow")},
    [COLOUR_GREEN] = {"green", N_("Green")},      [COLOUR_SKY] = {"sky", N_("Sky")},
    [COLOUR_BLUE] = {"blue", N_("Blue")},         [COLOUR_PINK] = {"pink", N_("Pink")},
    [COLOUR_WHITE] = {"white", N_("White")},
};

uint32_t colour_rgb(enum colour colour)
{
    static const uint32_t values[COLOUR_COUNT] = {
        [COLOUR_RED] = 0xDE4126,   [COLOUR_ORANGE] = 0xFC8A0A, [COLOUR_YELLOW] = 0xFFD86E,
        [COLOUR_GREEN] = 0x0EA175, [COLOUR_SKY] = 0x5CDBFE,    [COLOUR_BLUE] = 0x4468F0,
        [COLOUR_PINK] = 0xCB72B0,  [COLOUR_WHITE] = 0xF5F5F5,
    };
    return values[colour];
}

bool colour_parse(const char *id, enum colour *colour)
{
    for (*colour = 0; *colour < COLOUR_COUNT; ++*colour) {
        if (ascii_equal_fold(id, colour_choices[*colour].id)) {
            return true;
        }
    }
    *colour = COLOUR_NONE;
    return false;
}

enum colour colour_take_from(char *label)
{
    char *slash = strrchr(label, '/');
    enum colour colour = COLOUR_NONE;
    if (slash != NULL && colour_parse(slash + 1, &colour)) {
        *slash = '\0';
    }
    return colour;
}

void colour_append_to(char *label, size_t capacity, enum colour colour)
{
    const char *id = colour_choices[colour].id;
    const size_t length = strlen(label);
    if (colour != COLOUR_NONE && length + strlen("/") + strlen(id) < capacity) {
        snprintf(label + length, capacity - length, "/%s", id);
    }
}
