#include "core/gfx/canvas.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Below this width, a loop beats a call to memcpy. */
enum { NARROW = 16 };

struct canvas canvas_make(int width, int height, const struct fonts *fonts)
{
    return (struct canvas){
        .width = width,
        .height = height,
        .pixels = memory_new((size_t)width * (size_t)height, sizeof(uint32_t)),
        .clip = {0, 0, width, height},
        .fonts = fonts,
    };
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (struct canvas){0};
}

struct rect canvas_bounds(const struct canvas *canvas)
{
    return (struct rect){0, 0, canvas->width, canvas->height};
}

struct rect canvas_clip(struct canvas *canvas, struct rect rect)
{
    const struct rect old = canvas->clip;
    canvas->clip = rect_intersect(old, rect);
    return old;
}

void canvas_fill(struct canvas *canvas, struct rect rect, uint32_t colour)
{
    rect = rect_intersect(rect, canvas->clip);
    if (rect_empty(rect)) {
        return;
    }
    const uint32_t *first = canvas_row(canvas, rect.y) + rect.x;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *row = canvas_row(canvas, y) + rect.x;
        if (y > rect.y && rect.w > NARROW) {
            memcpy(row, first, (size_t)rect.w * sizeof *row);
            continue;
        }
        for (int x = 0; x < rect.w; x++) {
            row[x] = colour;
        }
    }
}

void canvas_outline(struct canvas *canvas, struct rect rect, uint32_t colour)
{
    canvas_fill(canvas, (struct rect){rect.x, rect.y, rect.w, 1}, colour);
    canvas_fill(canvas, (struct rect){rect.x, rect.y + rect.h - 1, rect.w, 1}, colour);
    canvas_fill(canvas, (struct rect){rect.x, rect.y, 1, rect.h}, colour);
    canvas_fill(canvas, (struct rect){rect.x + rect.w - 1, rect.y, 1, rect.h}, colour);
}

/* `distance * step / steps`, to the nearest whole number. */
static int share(int distance, int step, int steps)
{
    return (2 * distance * step + int_sign(distance) * steps) / (2 * steps);
}

void canvas_line(struct canvas *canvas, int x0, int y0, int x1, int y1, uint32_t colour)
{
    const int steps = int_max(1, int_max(abs(x1 - x0), abs(y1 - y0)));
    for (int step = 0; step <= steps; step++) {
        canvas_plot(canvas, x0 + share(x1 - x0, step, steps), y0 + share(y1 - y0, step, steps),
                    colour);
    }
}

void canvas_ellipse(struct canvas *canvas, struct rect rect, uint32_t colour)
{
    /* In half pixels from the centre, so that even and odd sizes are both symmetric. */
    const int64_t w = rect.w;
    const int64_t h = rect.h;
    for (int y = 0; y < rect.h; y++) {
        const int64_t dy = 2 * y + 1 - rect.h;
        int64_t dx = w - 1;
        while (dx >= 0 && dx * dx * h * h + dy * dy * w * w > w * w * h * h) {
            dx -= 2;
        }
        const int span = (int)dx + 1;
        canvas_fill(canvas, (struct rect){rect.x + (rect.w - span) / 2, rect.y + y, span, 1},
                    colour);
    }
}

uint32_t canvas_mix(uint32_t from, uint32_t to, int percent)
{
    /* Red and blue are far enough apart to share one multiplication. */
    const uint32_t weight = (uint32_t)int_clamp(percent, 0, 100) * 256 / 100;
    const uint32_t red_blue = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight;
    const uint32_t green = (from & 0x00FF00) * (256 - weight) + (to & 0x00FF00) * weight;
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0x00FF00);
}

void canvas_tint(struct canvas *canvas, struct rect rect, uint32_t colour, int percent)
{
    rect = rect_intersect(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *row = canvas_row(canvas, y);
        for (int x = rect.x; x < rect.x + rect.w; x++) {
            row[x] = (row[x] & CANVAS_CLEAR) | canvas_mix(row[x], colour, percent);
        }
    }
}

void canvas_paste(struct canvas *canvas, int x, int y, const struct canvas *source)
{
    const struct rect to =
        rect_intersect((struct rect){x, y, source->width, source->height}, canvas->clip);
    for (int row = to.y; row < to.y + to.h && to.w > 0; row++) {
        memcpy(canvas_row(canvas, row) + to.x, canvas_row(source, row - y) + (to.x - x),
               (size_t)to.w * sizeof(uint32_t));
    }
}
