/* Where a screen's canvas and stage go in a window of any size, without cropping or distortion. */
#ifndef CORE_GFX_PLACEMENT_H
#define CORE_GFX_PLACEMENT_H

#include "core/gfx/screen.h"

/* In the window's pixels. */
struct placement {
    struct rect window;
    struct rect canvas;
    struct rect stage_area;
    struct rect stage;
    int scale; /* Of the canvas. */
};

/* The size of the first window, where the desktop leaves that much room (0 if it does not say). */
struct rect placement_first_window(int room_width, int room_height);

/* A stage is scaled by whole pixels, unless the display asks for a fit or that would leave it less
 * than half as large as it could be. */
struct placement placement_of(const struct screen *screen);

/* The size of a stage that covers the window, with a picture of that size in its middle. The
 * picture is as large as fits, or, unless `fit` is set, has whole pixels if that makes it 90% as
 * large. */
struct rect placement_full_stage(struct rect window, int width, int height, bool fit);

/* A part of the canvas, in the window's pixels. */
struct rect placement_project(const struct placement *placement, struct rect part);

/* Turns a point of the window into one of the canvas, which may lie outside it. */
void placement_unproject(const struct placement *placement, int *x, int *y);

#endif
