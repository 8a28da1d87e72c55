/* One frame: the interface, which fills the window at a whole scale, and perhaps a stage within it.
 *
 * A stage is a canvas with a size of its own, such as a 256x192 court. The window enlarges it by a
 * whole number of its own, so both stay crisp. Whatever is then drawn on the interface over the
 * stage's area appears in front of it. */
#ifndef CORE_GFX_SCREEN_H
#define CORE_GFX_SCREEN_H

#include "core/gfx/canvas.h"
#include "core/gfx/display.h"

struct screen {
    /* A row of it that is not touched has only the colour that the frame began with. In a match
     * that is nearly all of them, and they are neither cleared again nor looked at. */
    struct canvas canvas;
    uint32_t ground; /* That colour. */
    struct canvas stage;
    struct rect stage_area;  /* Where on the canvas the stage shows. Empty for none. */
    struct rect stage_place; /* All of the stage, in the window's pixels. It overlaps that area. */
    struct rect picture;     /* The part of the stage, in its middle, that its picture may use. */
    struct display display;
    struct display_sizes sizes;
    int veils;         /* How often this frame has been tinted. */
    uint32_t backdrop; /* The colour around the canvas, and around the stage in its area. */
    /* How much of the latest tick this frame shows, from 0 to 1. Below 1 only on a display that is
     * out of step with the clock, where drawing between ticks keeps motion even. */
    double blend;
};

/* Release it with screen_free. */
struct screen screen_make(const struct fonts *fonts);
void screen_free(struct screen *screen);

/* Gives the canvas the size that the display calls for. */
void screen_show_on(struct screen *screen, struct display display);

/* Starts a frame: one colour all over, and no stage. */
void screen_clear(struct screen *screen, uint32_t backdrop);

/* Starts one whose canvas is all clear, so that the scenery of its stage runs on beyond its room to
 * the window's edges. */
void screen_open(struct screen *screen, uint32_t backdrop);

/* Shows a picture of that size in a room on the canvas: in its middle, as large as fits, and with
 * whole pixels unless they would leave it much smaller. Returns the stage, to be drawn all over:
 * the picture goes in its middle, and scenery all round that. A frame has one stage. */
struct canvas *screen_stage(struct screen *screen, struct rect room, int width, int height);

/* Tints everything so far, the stage included, to set it behind an overlay. */
void screen_tint(struct screen *screen, uint32_t colour, int percent);

#endif
