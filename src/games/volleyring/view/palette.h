/* The colours of all that is not in a pack. */
#ifndef GAMES_VOLLEYRING_VIEW_PALETTE_H
#define GAMES_VOLLEYRING_VIEW_PALETTE_H

enum volley_colour {
    VOLLEY_INK = 0x1A1426, /* Outlines, and the scoreboard. */
    VOLLEY_SLATE = 0x4D5486,
    VOLLEY_MIST = 0xC9D3E8,
    VOLLEY_WHITE = 0xFFFFFF,
    VOLLEY_CREAM = 0xFFF1A8,
    VOLLEY_GOLD = 0xFFD23F,
    VOLLEY_BRASS = 0xDB9A1E,
    VOLLEY_ORANGE = 0xFF8A33,
    VOLLEY_RED = 0xF5402E,
    VOLLEY_PINK = 0xFF8CC0,
    VOLLEY_VIOLET = 0xBE86FF,
    VOLLEY_NAVY = 0x3B4F91,
    VOLLEY_BLUE = 0x2E40F5, /* The second ring. */
    VOLLEY_SKY = 0x5CD6FF,
    VOLLEY_GREEN = 0x4FD672,
};

#endif
