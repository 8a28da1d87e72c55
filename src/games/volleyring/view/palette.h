/* The colours of the MSX's video chip. Nothing in the game is drawn in any other. */
#ifndef GAMES_VOLLEYRING_VIEW_PALETTE_H
#define GAMES_VOLLEYRING_VIEW_PALETTE_H

#include "core/base/common.h"

enum msx_colour {
    MSX_BLACK = 0x000000,
    MSX_GREEN = 0x3EB849,
    MSX_LIGHT_GREEN = 0x74D07D,
    MSX_DARK_BLUE = 0x5955E0,
    MSX_LIGHT_BLUE = 0x8076F1,
    MSX_DARK_RED = 0xB95E51,
    MSX_CYAN = 0x65DBEF,
    MSX_RED = 0xDB6559,
    MSX_LIGHT_RED = 0xFF897D,
    MSX_DARK_YELLOW = 0xCCC35E,
    MSX_LIGHT_YELLOW = 0xDED087,
    MSX_DARK_GREEN = 0x3AA241,
    MSX_MAGENTA = 0xB766B5,
    MSX_GREY = 0xCCCCCC,
    MSX_WHITE = 0xFFFFFF,
};

enum { MSX_COLOURS = 16 };

/* By the chip's own numbers. Its 0 is transparent, which shows as black. */
static inline uint32_t msx_colour(int number)
{
    static const uint32_t colours[MSX_COLOURS] = {
        MSX_BLACK,      MSX_BLACK,   MSX_GREEN, MSX_LIGHT_GREEN, MSX_DARK_BLUE,   MSX_LIGHT_BLUE,
        MSX_DARK_RED,   MSX_CYAN,    MSX_RED,   MSX_LIGHT_RED,   MSX_DARK_YELLOW, MSX_LIGHT_YELLOW,
        MSX_DARK_GREEN, MSX_MAGENTA, MSX_GREY,  MSX_WHITE,
    };
    return colours[int_wrap(number, MSX_COLOURS)];
}

#endif
