/* The window as the platform describes it, and the sizes that the interface takes from that. */
#ifndef CORE_GFX_DISPLAY_H
#define CORE_GFX_DISPLAY_H

#include "core/base/common.h"

/* In points, which a browser calls CSS pixels. */
enum { DISPLAY_LEAST_SIDE = 360, DISPLAY_LEAST_TARGET = 40, DISPLAY_LEAST_TEXT = 14 };

/* Of plain text, in any window of at least that size. */
enum { DISPLAY_LEAST_COLUMNS = 30, DISPLAY_LEAST_LINES = 16 };

enum font { FONT_SMALL, FONT_LARGE, FONT_COUNT };
enum { FONT_SMALL_WIDTH = 6, FONT_SMALL_HEIGHT = 12, FONT_LARGE_WIDTH = 8, FONT_LARGE_HEIGHT = 16 };

struct display {
    int width; /* In the window's own pixels. */
    int height;
    int density;     /* How many of those make a hundred points. */
    int covered;     /* How many rows at the foot lie under a phone's keyboard. */
    bool touch;      /* It is worked by fingers. */
    bool large_text; /* The user's choices. */
    bool fit;        /* A game's picture fills its room, even if its pixels are then uneven. */
};

/* Text is a font at a whole scale, so the two fonts give twice as many sizes as one would. */
struct display_sizes {
    int scale;      /* The window's pixels to one of the canvas's. */
    enum font font; /* Of plain text. */
    int target;     /* The least side of a control, in the canvas's pixels; 0 without touch. */
};

struct display_sizes display_sizes(struct display display);

#endif
