/* Enlarges screens into a window's pixels, where no graphics card does. Those pixels are dear, so
 * it remembers the last screen, and writes only what has changed. */
#ifndef CORE_GFX_COMPOSITOR_H
#define CORE_GFX_COMPOSITOR_H

#include "core/gfx/placement.h"

struct compositor_row {
    uint64_t changes; /* Since the frame before: a bit for each of the window's 64 strips. */
    bool blank;       /* It was not touched, and so was all of this colour. */
    uint32_t colour;
};

/* The canvas or the stage, as the window last showed it. */
struct compositor_layer {
    struct rect bounds;
    struct rect place;
    struct compositor_row *rows;
    uint64_t *hashes; /* Of each piece of each row. They are far less to read than a copy. */
    int *columns;     /* Its column for each of the window's, or -1. */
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
