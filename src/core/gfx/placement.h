/* Where a screen's canvas and stage go in a window of any size, without cropping or distortion. */
#ifndef CORE_GFX_PLACEMENT_H
#define CORE_GFX_PLACEMENT_H

#include "core/gfx/screen.h"

/* In the window's pixels. */
struct placement {
    struct rect window;
    struct rect canvas;
    struct rect stage;
    int scale; /* Of the canvas. */
};

/* The size of the first window, where the desktop leaves that much room (0 if it does not say). */
struct rect placement_first_window(int room_width, int room_height);

struct placement placement_of(const struct screen *screen);

/* See struct screen. */
struct stage_placement {
    int width;
    int height;
    struct rect place;
    struct rect room;
};

/* A stage that covers the screen's `stage_area`, with a picture of that size in a room within it.
 * Unless the display asks for a fit, the picture has whole pixels if that leaves it 70% as large as
 * it could be. A stage that fills the window asks for 90%, unless the window is of a size
 * that whole pixels would fill so well by themselves. */
struct stage_placement placement_stage(const struct screen *screen, struct rect room, int width,
                                       int height);

/* A part of the canvas, in the window's pixels. */
struct rect placement_project(const struct placement *placement, struct rect part);

/* Turns a point of the window into one of the canvas, which may lie outside it. */
void placement_unproject(const struct placement *placement, int *x, int *y);

#endif
