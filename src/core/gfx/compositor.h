/* Enlarges screens into a window's pixels, where no graphics card does. Those pixels are dear, so
 * it remembers the last screen, and writes only what has changed. */
#ifndef CORE_GFX_COMPOSITOR_H
#define CORE_GFX_COMPOSITOR_H

#include "core/gfx/placement.h"

/* A row of one colour needs no copy, and in a match that is nearly all of the canvas. */
struct compositor_row {
    uint32_t *pixels; /* NULL for as long as it has only ever had one colour at a time... */
    uint32_t colour;  /* ...which is then this. */
    uint64_t changes; /* Since the frame before: a bit for each of the window's 64 strips. */
};

/* The canvas or the stage, as the window last showed it. */
struct compositor_layer {
    struct rect bounds;
    struct rect place;
    struct compositor_row *rows;
    int *columns; /* Its column for each of the window's, or -1. */
};

/* A zeroed one is ready. */
struct compositor {
    struct compositor_layer canvas;
    struct compositor_layer stage;
    struct placement placement;
    uint32_t backdrop;
};

/* Frees it, and leaves it ready to draw the next screen whole. */
void compositor_reset(struct compositor *compositor);

/* `pixels` are 0xFFRRGGBB, in rows `stride` pixels apart, and must hold what it last drew. */
void compositor_draw(struct compositor *compositor, const struct screen *screen,
                     const struct placement *placement, uint32_t *pixels, int stride);

#endif
