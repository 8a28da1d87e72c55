/* A picture in memory, and the shapes that can be drawn on it. Colours are 0xRRGGBB. All drawing is
 * clipped, so coordinates may lie outside. */
#ifndef CORE_GFX_CANVAS_H
#define CORE_GFX_CANVAS_H

#include "core/gfx/rect.h"

/* Added to a colour, it lets the stage show through that pixel (see screen.h). */
#define CANVAS_CLEAR UINT32_C(0xFF000000)

struct fonts;

struct canvas {
    int width;
    int height;
    uint32_t *pixels; /* Row by row, with no gaps. */
    struct rect clip;
    const struct fonts *fonts; /* Borrowed. With NULL, text draws nothing. */
    bool *touched; /* Unless NULL, canvas_row sets the one for its row. The screen owns it. */
};

/* A black canvas. Release it with canvas_free. */
struct canvas canvas_make(int width, int height, const struct fonts *fonts);
void canvas_free(struct canvas *canvas);

struct rect canvas_bounds(const struct canvas *canvas);

/* Narrows the clip, and returns the old one for the caller to put back in `canvas->clip`. */
struct rect canvas_clip(struct canvas *canvas, struct rect rect);

static inline uint32_t *canvas_row(const struct canvas *canvas, int y)
{
    if (canvas->touched != NULL) {
        canvas->touched[y] = true;
    }
    return canvas->pixels + (ptrdiff_t)y * canvas->width;
}

static inline void canvas_plot(struct canvas *canvas, int x, int y, uint32_t colour)
{
    if (rect_contains(canvas->clip, x, y)) {
        canvas_row(canvas, y)[x] = colour;
    }
}

void canvas_fill(struct canvas *canvas, struct rect rect, uint32_t colour);

/* A one-pixel border, just inside the rectangle. */
void canvas_outline(struct canvas *canvas, struct rect rect, uint32_t colour);

/* Both ends included. */
void canvas_line(struct canvas *canvas, int x0, int y0, int x1, int y1, uint32_t colour);

/* The filled ellipse that fits the rectangle. */
void canvas_ellipse(struct canvas *canvas, struct rect rect, uint32_t colour);

/* Moves what is there `percent` of the way to the colour. */
void canvas_tint(struct canvas *canvas, struct rect rect, uint32_t colour, int percent);

/* Draws all of another canvas, with its top left at x, y. */
void canvas_paste(struct canvas *canvas, int x, int y, const struct canvas *source);

/* The colour `percent` of the way from one to the other. */
uint32_t canvas_mix(uint32_t from, uint32_t to, int percent);

#endif
