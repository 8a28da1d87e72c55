/* Enlarges screens into a window's pixels, where no graphics card does. Those pixels are dear, so
 * it remembers the last screen, and writes only what has changed. */
#ifndef CORE_GFX_COMPOSITOR_H
#define CORE_GFX_COMPOSITOR_H

#include "core/gfx/placement.h"

/* The columns from `start` up to `end`. */
struct compositor_span {
    int start;
    int end;
};

/* Pixels of one colour, from where the run before ended. */
struct compositor_run {
    uint32_t colour;
    int end;
};

/* Most of a screen is flat, so runs take a small part of the memory that a copy would. */
struct compositor_row {
    struct compositor_run *runs;
    size_t count;
    size_t capacity;
    struct compositor_span change; /* Since the frame before, in the window's columns. */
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
