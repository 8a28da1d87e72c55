/* The page gets the canvas and the stage at their own small sizes, and enlarges them itself. That
 * uses the graphics card where there is one, and needs no WebGL. */
#include "core/platform/video.h"

#include "core/base/memory.h"
#include "core/gfx/placement.h"
#include "core/platform/web/page.h"

#include <stdlib.h>
#include <string.h>

/* What the page last got of a canvas. A zeroed one is ready. */
struct layer {
    uint32_t *shown;
    uint32_t *converted;
    struct rect bounds;
};

struct video {
    struct window *window;
    struct placement placement;
    uint32_t backdrop;
    struct layer layers[PAGE_CANVAS + 1];
};

struct video *video_new(struct window *window)
{
    struct video *video = memory_new(1, sizeof *video);
    video->window = window;
    return video;
}

static void free_layer(struct layer *layer)
{
    free(layer->shown);
    free(layer->converted);
    *layer = (struct layer){0};
}

void video_invalidate(struct video *video)
{
    free_layer(&video->layers[PAGE_STAGE]);
    free_layer(&video->layers[PAGE_CANVAS]);
}

void video_free(struct video *video)
{
    if (video != NULL) {
        video_invalidate(video);
        free(video);
    }
}

/* Red and blue change places, and a canvas's transparency becomes opacity. */
static uint32_t page_pixel(uint32_t pixel, uint32_t opaque)
{
    return ((pixel ^ CANVAS_CLEAR) & 0xFF00FF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16 |
           opaque;
}

/* Returns whether it has changed. */
static bool update_layer(struct video *video, enum page_layer which, const struct canvas *canvas)
{
    struct layer *layer = &video->layers[which];
    const size_t width = (size_t)canvas->width;
    bool changed = !rect_equal(layer->bounds, canvas_bounds(canvas));
    const bool resized = changed;
    if (resized) {
        free_layer(layer);
        layer->bounds = canvas_bounds(canvas);
        layer->shown = memory_new(width * (size_t)canvas->height, sizeof(uint32_t));
        layer->converted = memory_new(width * (size_t)canvas->height, sizeof(uint32_t));
    }
    const uint32_t opaque = which == PAGE_STAGE ? CANVAS_CLEAR : 0;
    for (int y = 0; y < canvas->height; y++) {
        const uint32_t *row = canvas_row(canvas, y);
        const size_t start = (size_t)y * width;
        if (resized || memcmp(layer->shown + start, row, width * sizeof *row) != 0) {
            memcpy(layer->shown + start, row, width * sizeof *row);
            for (size_t x = 0; x < width; x++) {
                layer->converted[start + x] = page_pixel(row[x], opaque);
            }
            changed = true;
        }
    }
    if (changed) {
        page_set_layer(which, layer->converted, canvas->width, canvas->height);
    }
    return changed;
}

static void draw_layer(enum page_layer which, struct rect place)
{
    page_draw_layer(which, place.x, place.y, place.w, place.h);
}

void video_present(struct video *video, const struct screen *screen)
{
    const struct placement placement = placement_of(screen);
    const bool staged = !rect_empty(placement.stage);
    const bool stage_changed = staged && update_layer(video, PAGE_STAGE, &screen->stage);
    const bool canvas_changed = update_layer(video, PAGE_CANVAS, &screen->canvas);
    if (stage_changed || canvas_changed || screen->backdrop != video->backdrop ||
        memcmp(&placement, &video->placement, sizeof placement) != 0) {
        video->placement = placement;
        video->backdrop = screen->backdrop;
        page_clear(screen->backdrop);
        if (staged) {
            draw_layer(PAGE_STAGE, placement.stage);
        }
        draw_layer(PAGE_CANVAS, placement.canvas);
    }
}

const struct placement *video_placement(const struct video *video)
{
    return &video->placement;
}
