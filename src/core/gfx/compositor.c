#include "core/gfx/compositor.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define OPAQUE UINT32_C(0xFF000000)

enum { OUTSIDE = -1 };

static void free_layer(struct compositor_layer *layer)
{
    canvas_free(&layer->shown);
    free(layer->columns);
    free(layer->changes);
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
    layer->shown = canvas_make(source->width, source->height, NULL);
    layer->place = place;
    layer->changes = memory_new((size_t)source->height, sizeof *layer->changes);
    layer->columns = memory_new((size_t)window_width, sizeof *layer->columns);
    for (int x = 0; x < window_width; x++) {
        layer->columns[x] = source_of(x, place.x, place.w, source->width);
    }
}

/* Copies in what has changed, and notes where that is. */
static void update_layer(struct compositor_layer *layer, const struct canvas *source)
{
    const struct rect place = layer->place;
    const int width = source->width;
    for (int y = 0; y < source->height && !rect_empty(place); y++) {
        const uint32_t *row = canvas_row(source, y);
        uint32_t *old = canvas_row(&layer->shown, y);
        layer->changes[y] = (struct compositor_span){0};
        if (memcmp(old, row, (size_t)width * sizeof *row) == 0) {
            continue;
        }
        int start = 0;
        int end = width;
        while (old[start] == row[start]) {
            start++;
        }
        while (old[end - 1] == row[end - 1]) {
            end--;
        }
        memcpy(old + start, row + start, (size_t)(end - start) * sizeof *row);
        layer->changes[y] = (struct compositor_span){place.x + start * place.w / width,
                                                     place.x + end * place.w / width + 1};
    }
}

static int row_at(const struct compositor_layer *layer, int y)
{
    return source_of(y, layer->place.y, layer->place.h, layer->shown.height);
}

static struct compositor_span with_changes(struct compositor_span span,
                                           const struct compositor_layer *layer, int row)
{
    if (row == OUTSIDE || layer->changes[row].start == layer->changes[row].end) {
        return span;
    }
    const struct compositor_span more = layer->changes[row];
    return span.start == span.end ? more
                                  : (struct compositor_span){int_min(span.start, more.start),
                                                             int_max(span.end, more.end)};
}

static void draw_span(const struct compositor *compositor, int canvas_y, int stage_y,
                      struct compositor_span span, uint32_t *out)
{
    const uint32_t *front =
        canvas_y != OUTSIDE ? canvas_row(&compositor->canvas.shown, canvas_y) : NULL;
    const uint32_t *back =
        stage_y != OUTSIDE ? canvas_row(&compositor->stage.shown, stage_y) : NULL;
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
    const bool moved =
        memcmp(placement, &compositor->placement, sizeof *placement) != 0 ||
        !rect_equal(canvas_bounds(&screen->stage), canvas_bounds(&compositor->stage.shown));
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
            draw_span(compositor, canvas_y, stage_y, span, pixels);
        }
    }
}
