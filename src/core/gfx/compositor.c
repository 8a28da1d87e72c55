#include "core/gfx/compositor.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define OPAQUE UINT32_C(0xFF000000)

enum { OUTSIDE = -1, STRIPS = 64, PIECE = 32 /* Pixels that are compared at once. */ };

static void free_layer(struct compositor_layer *layer)
{
    for (int y = 0; y < layer->bounds.h; y++) {
        free(layer->rows[y].pixels);
    }
    free(layer->rows);
    free(layer->columns);
}

void compositor_reset(struct compositor *compositor)
{
    free_layer(&compositor->canvas);
    free_layer(&compositor->stage);
    *compositor = (struct compositor){0};
}

/* Which of `count` pixels, stretched over `size` from `start`, lies under the middle of pixel `at`.
 */
static int source_of(int at, int start, int size, int count)
{
    return at >= start && at < start + size ? (2 * (at - start) + 1) * count / (2 * size) : OUTSIDE;
}

static void make_layer(struct compositor_layer *layer, const struct canvas *source,
                       struct rect place, int window_width)
{
    layer->bounds = canvas_bounds(source);
    layer->place = place;
    layer->rows = memory_new((size_t)source->height, sizeof *layer->rows);
    layer->columns = memory_new((size_t)window_width, sizeof *layer->columns);
    for (int x = 0; x < window_width; x++) {
        layer->columns[x] = source_of(x, place.x, place.w, source->width);
    }
}

/* The strips that hold the window's columns from `first` to `last`. */
static uint64_t strips_of(int first, int last, int window_width)
{
    const int low = int_clamp(first * STRIPS / window_width, 0, STRIPS - 1);
    const int high = int_clamp(last * STRIPS / window_width, 0, STRIPS - 1);
    return UINT64_MAX << low & UINT64_MAX >> (STRIPS - 1 - high);
}

static int start_of_strip(int strip, int window_width)
{
    return (strip * window_width + STRIPS - 1) / STRIPS;
}

/* Remembers the row, and returns where it has changed. */
static uint64_t update_row(struct compositor_row *row, const uint32_t *pixels, int width,
                           struct rect place, int window_width)
{
    const size_t size = (size_t)width * sizeof *pixels;
    if (row->pixels == NULL) {
        const bool plain = memcmp(pixels, pixels + 1, size - sizeof *pixels) == 0;
        const bool same = plain && row->colour == pixels[0];
        row->colour = pixels[0];
        row->pixels = plain ? NULL : memory_copy(pixels, size);
        return same ? 0 : UINT64_MAX;
    }
    if (memcmp(row->pixels, pixels, size) == 0) {
        return 0;
    }
    uint64_t changes = 0;
    for (int x = 0; x < width; x += PIECE) {
        const int count = int_min(PIECE, width - x);
        if (memcmp(row->pixels + x, pixels + x, (size_t)count * sizeof *pixels) != 0) {
            memcpy(row->pixels + x, pixels + x, (size_t)count * sizeof *pixels);
            changes |= strips_of(place.x + x * place.w / width,
                                 place.x + (x + count) * place.w / width, window_width);
        }
    }
    return changes;
}

static void update_layer(struct compositor_layer *layer, const struct canvas *source,
                         int window_width)
{
    for (int y = 0; y < source->height && !rect_empty(layer->place); y++) {
        struct compositor_row *row = &layer->rows[y];
        row->changes =
            update_row(row, canvas_row(source, y), source->width, layer->place, window_width);
    }
}

static int row_at(const struct compositor_layer *layer, int y)
{
    return source_of(y, layer->place.y, layer->place.h, layer->bounds.h);
}

static uint64_t changes_at(const struct compositor_layer *layer, int row)
{
    return row != OUTSIDE ? layer->rows[row].changes : 0;
}

static void draw_span(const struct compositor *compositor, const struct screen *screen,
                      int canvas_y, int stage_y, int start, int end, uint32_t *out)
{
    const uint32_t *front = canvas_y != OUTSIDE ? canvas_row(&screen->canvas, canvas_y) : NULL;
    const uint32_t *back = stage_y != OUTSIDE ? canvas_row(&screen->stage, stage_y) : NULL;
    const int *front_columns = compositor->canvas.columns;
    const int *back_columns = compositor->stage.columns;
    const uint32_t backdrop = compositor->backdrop;
    for (int x = start; x < end; x++) {
        uint32_t colour =
            front != NULL && front_columns[x] != OUTSIDE ? front[front_columns[x]] : CANVAS_CLEAR;
        if ((colour & CANVAS_CLEAR) != 0) {
            colour = back != NULL && back_columns[x] != OUTSIDE ? back[back_columns[x]] : backdrop;
        }
        out[x] = colour | OPAQUE;
    }
}

/* Returns whether the window must be drawn whole. */
static bool arrange(struct compositor *compositor, const struct screen *screen,
                    const struct placement *placement)
{
    const bool moved = memcmp(placement, &compositor->placement, sizeof *placement) != 0 ||
                       !rect_equal(canvas_bounds(&screen->stage), compositor->stage.bounds);
    if (moved) {
        compositor_reset(compositor);
        compositor->placement = *placement;
        make_layer(&compositor->canvas, &screen->canvas, placement->canvas, placement->window.w);
        make_layer(&compositor->stage, &screen->stage, placement->stage, placement->window.w);
    }
    const bool recoloured = screen->backdrop != compositor->backdrop;
    compositor->backdrop = screen->backdrop;
    return moved || recoloured;
}

void compositor_draw(struct compositor *compositor, const struct screen *screen,
                     const struct placement *placement, uint32_t *pixels, int stride)
{
    const int width = placement->window.w;
    const bool whole = arrange(compositor, screen, placement);
    update_layer(&compositor->canvas, &screen->canvas, width);
    update_layer(&compositor->stage, &screen->stage, width);
    int canvas_above = OUTSIDE;
    int stage_above = OUTSIDE;
    for (int y = 0; y < placement->window.h; y++, pixels += stride) {
        const int canvas_y = row_at(&compositor->canvas, y);
        const int stage_y = row_at(&compositor->stage, y);
        const bool as_above = y > 0 && canvas_y == canvas_above && stage_y == stage_above;
        const uint64_t changes = whole ? UINT64_MAX
                                       : changes_at(&compositor->canvas, canvas_y) |
                                             changes_at(&compositor->stage, stage_y);
        for (int strip = 0; strip < STRIPS && changes >> strip != 0; strip++) {
            if ((changes >> strip & 1) == 0) {
                continue;
            }
            const int start = start_of_strip(strip, width);
            while (strip < STRIPS && (changes >> strip & 1) != 0) {
                strip++;
            }
            const int end = start_of_strip(strip, width);
            if (as_above) {
                memcpy(pixels + start, pixels - stride + start,
                       (size_t)(end - start) * sizeof *pixels);
            } else {
                draw_span(compositor, screen, canvas_y, stage_y, start, end, pixels);
            }
        }
        canvas_above = canvas_y;
        stage_above = stage_y;
    }
}
