#include "core/gfx/compositor.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define OPAQUE UINT32_C(0xFF000000)

enum { OUTSIDE = -1, STRIPS = 64, PIECE = 32 /* Pixels to a hash. */ };

static void free_layer(struct compositor_layer *layer)
{
    free(layer->hashes);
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

static int pieces_in(int width)
{
    return (width + PIECE - 1) / PIECE;
}

static void make_layer(struct compositor_layer *layer, const struct canvas *source,
                       struct rect place, int window_width)
{
    layer->bounds = canvas_bounds(source);
    layer->place = place;
    layer->rows = memory_new((size_t)source->height, sizeof *layer->rows);
    layer->hashes = memory_new((size_t)source->height * (size_t)pieces_in(source->width),
                               sizeof *layer->hashes);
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

/* Without touching it. */
static const uint32_t *row_of(const struct canvas *canvas, int y)
{
    return canvas->pixels + (ptrdiff_t)y * canvas->width;
}

/* It can be undone, so a change to one word alone always changes the hash. */
static uint64_t stir(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return (hash ^ hash >> 32) * UINT64_C(0xD6E8FEB86659FD93);
}

/* In four lanes, which a processor works on side by side. */
static uint64_t hash_piece(const uint32_t *pixels)
{
    uint64_t lanes[4] = {0};
    for (size_t x = 0; x < PIECE; x += 2 * COUNT_OF(lanes)) {
        for (size_t lane = 0; lane < COUNT_OF(lanes); lane++) {
            uint64_t pair = 0;
            memcpy(&pair, pixels + x + 2 * lane, sizeof pair);
            lanes[lane] = stir(lanes[lane], pair);
        }
    }
    return lanes[0] + 3 * lanes[1] + 5 * lanes[2] + 7 * lanes[3];
}

/* Remembers the row, and returns where it has changed. */
static uint64_t update_row(const struct compositor_layer *layer, const struct canvas *source, int y,
                           int window_width)
{
    const int width = source->width;
    const struct rect place = layer->place;
    uint64_t *hash = layer->hashes + (ptrdiff_t)y * pieces_in(width);
    uint64_t changes = 0;
    for (int x = 0; x < width; x += PIECE, hash++) {
        const uint32_t *pixels = row_of(source, y) + x;
        const int count = int_min(PIECE, width - x);
        uint32_t padded[PIECE];
        if (count < PIECE) {
            memset(padded, 0, sizeof padded);
            pixels = memcpy(padded, pixels, (size_t)count * sizeof *pixels);
        }
        const uint64_t now = hash_piece(pixels);
        if (now != *hash) {
            *hash = now;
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
        const bool blank = source->touched != NULL && !source->touched[y];
        const uint32_t colour = blank ? *row_of(source, y) : 0;
        const bool same = blank && row->blank && colour == row->colour;
        *row = (struct compositor_row){same ? 0 : update_row(layer, source, y, window_width), blank,
                                       colour};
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
    const uint32_t *front = canvas_y != OUTSIDE ? row_of(&screen->canvas, canvas_y) : NULL;
    const uint32_t *back = stage_y != OUTSIDE ? row_of(&screen->stage, stage_y) : NULL;
    const int *front_columns = compositor->canvas.columns;
    const int *back_columns = compositor->stage.columns;
    const uint32_t backdrop = compositor->backdrop;
    const struct rect place = compositor->canvas.place;
    /* The commonest case, with no test in its loop. A clear pixel has the backdrop's colour. */
    if (front != NULL && back == NULL && start >= place.x && end <= place.x + place.w) {
        for (int x = start; x < end; x++) {
            out[x] = front[front_columns[x]] | OPAQUE;
        }
        return;
    }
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
