#include "core/gfx/compositor.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define OPAQUE UINT32_C(0xFF000000)

enum { OUTSIDE = -1 };

static void free_layer(struct compositor_layer *layer)
{
    for (int y = 0; y < layer->bounds.h; y++) {
        free(layer->rows[y].runs);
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

static size_t count_runs(const uint32_t *pixels, int width)
{
    int count = 1;
    for (int x = 1; x < width; x++) {
        count += pixels[x] != pixels[x - 1];
    }
    return (size_t)count;
}

static void remember(struct compositor_row *row, const uint32_t *pixels, int width)
{
    const size_t count = count_runs(pixels, width);
    row->runs = memory_grow(row->runs, &row->capacity, count, sizeof *row->runs);
    row->count = count;
    struct compositor_run *run = row->runs;
    for (int x = 1; x < width; x++) {
        *run = (struct compositor_run){pixels[x - 1], x};
        run += pixels[x] != pixels[x - 1];
    }
    *run = (struct compositor_run){pixels[width - 1], width};
}

/* It is as it was if every run has its colour at both ends, and the colour changes nowhere else.
 * Put so, it takes no branch for each run. */
static bool is_as_remembered(const struct compositor_row *row, const uint32_t *pixels, int width)
{
    if (row->count == 1) { /* Each is as the next, which the C library sees faster than a loop. */
        return pixels[0] == row->runs[0].colour &&
               memcmp(pixels, pixels + 1, (size_t)(width - 1) * sizeof *pixels) == 0;
    }
    uint32_t wrong = 0;
    int start = 0;
    for (size_t i = 0; i < row->count; start = row->runs[i++].end) {
        const struct compositor_run run = row->runs[i];
        wrong |= (pixels[start] ^ run.colour) | (pixels[run.end - 1] ^ run.colour);
    }
    return wrong == 0 && count_runs(pixels, width) == row->count;
}

/* Of a row that has changed: from the first pixel that is not as it was, to the last. */
static struct compositor_span find_change(const struct compositor_row *row, const uint32_t *pixels,
                                          int width)
{
    struct compositor_span change = {0, width};
    if (row->count == 0) {
        return change;
    }
    for (const struct compositor_run *run = row->runs; pixels[change.start] == run->colour;) {
        run += ++change.start == run->end;
    }
    for (size_t i = row->count - 1; pixels[change.end - 1] == row->runs[i].colour;) {
        change.end--;
        i -= i > 0 && change.end == row->runs[i - 1].end;
    }
    return change;
}

/* Remembers what has changed, and notes where that is. */
static void update_layer(struct compositor_layer *layer, const struct canvas *source)
{
    const struct rect place = layer->place;
    const int width = source->width;
    for (int y = 0; y < source->height && !rect_empty(place); y++) {
        struct compositor_row *row = &layer->rows[y];
        const uint32_t *pixels = canvas_row(source, y);
        row->change = (struct compositor_span){0};
        if (!is_as_remembered(row, pixels, width)) {
            const struct compositor_span change = find_change(row, pixels, width);
            remember(row, pixels, width);
            row->change = (struct compositor_span){place.x + change.start * place.w / width,
                                                   place.x + change.end * place.w / width + 1};
        }
    }
}

static int row_at(const struct compositor_layer *layer, int y)
{
    return source_of(y, layer->place.y, layer->place.h, layer->bounds.h);
}

static struct compositor_span with_changes(struct compositor_span span,
                                           const struct compositor_layer *layer, int row)
{
    if (row == OUTSIDE || layer->rows[row].change.start == layer->rows[row].change.end) {
        return span;
    }
    const struct compositor_span more = layer->rows[row].change;
    return span.start == span.end ? more
                                  : (struct compositor_span){int_min(span.start, more.start),
                                                             int_max(span.end, more.end)};
}

static void draw_span(const struct compositor *compositor, const struct screen *screen,
                      int canvas_y, int stage_y, struct compositor_span span, uint32_t *out)
{
    const uint32_t *front = canvas_y != OUTSIDE ? canvas_row(&screen->canvas, canvas_y) : NULL;
    const uint32_t *back = stage_y != OUTSIDE ? canvas_row(&screen->stage, stage_y) : NULL;
    const int *front_columns = compositor->canvas.columns;
    const int *back_columns = compositor->stage.columns;
    const uint32_t backdrop = compositor->backdrop;
    for (int x = span.start; x < span.end; x++) {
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
    update_layer(&compositor->canvas, &screen->canvas);
    update_layer(&compositor->stage, &screen->stage);
    for (int y = 0; y < placement->window.h; y++, pixels += stride) {
        const int canvas_y = row_at(&compositor->canvas, y);
        const int stage_y = row_at(&compositor->stage, y);
        struct compositor_span span = {0, whole ? width : 0};
        span = with_changes(span, &compositor->canvas, canvas_y);
        span = with_changes(span, &compositor->stage, stage_y);
        span = (struct compositor_span){int_max(0, span.start), int_min(width, span.end)};
        if (span.start >= span.end) {
            continue;
        }
        if (y > 0 && canvas_y == row_at(&compositor->canvas, y - 1) &&
            stage_y == row_at(&compositor->stage, y - 1)) {
            memcpy(pixels + span.start, pixels - stride + span.start,
                   (size_t)(span.end - span.start) * sizeof *pixels);
        } else {
            draw_span(compositor, screen, canvas_y, stage_y, span, pixels);
        }
    }
}
