#include "core/platform/video.h"

#include "core/base/memory.h"
#include "core/gfx/placement.h"
#include "core/platform/layer.h"

#include <stdlib.h>
#include <string.h>

struct video {
    struct window *window;
    SDL_Renderer *renderer; /* The window's, for the frame being drawn. */
    struct layer canvas;
    struct layer stage;
    struct layer cover; /* What the canvas draws over the stage. */
    struct rect cover_bounds;
    struct placement placement;
    uint32_t backdrop;
};

struct video *video_new(struct window *window)
{
    struct video *video = memory_new(1, sizeof *video);
    video->window = window;
    return video;
}

void video_invalidate(struct video *video)
{
    layer_free(&video->canvas);
    layer_free(&video->stage);
    layer_free(&video->cover);
    video->backdrop = CANVAS_CLEAR; /* No screen has that one, so the next is drawn whole. */
}

void video_free(struct video *video)
{
    if (video != NULL) {
        video_invalidate(video);
        free(video);
    }
}

/* Paints the part of `outer` that is not `inner`. */
static void fill_around(const struct video *video, struct rect outer, struct rect inner)
{
    const int below = inner.y + inner.h;
    const int beyond = inner.x + inner.w;
    const SDL_Rect sides[] = {
        {outer.x, outer.y, outer.w, inner.y - outer.y},
        {outer.x, below, outer.w, outer.y + outer.h - below},
        {outer.x, inner.y, inner.x - outer.x, inner.h},
        {beyond, inner.y, outer.x + outer.w - beyond, inner.h},
    };
    SDL_SetRenderDrawColor(video->renderer, (Uint8)(video->backdrop >> 16),
                           (Uint8)(video->backdrop >> 8), (Uint8)video->backdrop, SDL_ALPHA_OPAQUE);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (!SDL_RectEmpty(&sides[i])) {
            SDL_RenderFillRect(video->renderer, &sides[i]);
        }
    }
}

/* `disturbed` says that the canvas has just been drawn over some of the stage's area. */
static void draw_stage(struct video *video, const struct screen *screen, bool disturbed)
{
    const struct placement *placement = &video->placement;
    const bool changed = !rect_empty(layer_update(&video->stage, video->renderer, &screen->stage));
    if (disturbed || changed) {
        layer_draw(&video->stage, video->renderer, canvas_bounds(&screen->stage), placement->stage);
        layer_draw(&video->cover, video->renderer, layer_bounds(&video->cover),
                   placement_project(placement, video->cover_bounds));
    }
}

void video_present(struct video *video, const struct screen *screen, bool fit)
{
    if (window_renderer_is_stale(video->window)) {
        video_invalidate(video);
        window_renew_renderer(video->window);
    }
    video->renderer = window_renderer(video->window);
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(video->renderer, &width, &height);
    const struct placement placement = placement_of(screen, width, height, fit);
    const bool rearranged = memcmp(&placement, &video->placement, sizeof placement) != 0 ||
                            screen->backdrop != video->backdrop;
    video->placement = placement;
    video->backdrop = screen->backdrop;

    struct rect part = layer_update(&video->canvas, video->renderer, &screen->canvas);
    if (rearranged || !rect_empty(rect_intersect(part, screen->stage_area))) {
        video->cover_bounds =
            layer_update_cover(&video->cover, video->renderer, &screen->canvas, screen->stage_area);
    }
    /* At a scale that is not whole, a part would not land on the pixels that it has in the whole.
     */
    const bool seams = placement.canvas.w % SCREEN_WIDTH != 0 && !rect_empty(part);
    if (rearranged || seams || !layer_keeps_pixels(video->renderer)) {
        part = canvas_bounds(&screen->canvas);
        fill_around(video, placement.window, placement.canvas);
    }
    layer_draw(&video->canvas, video->renderer, part, placement_project(&placement, part));
    if (!rect_empty(screen->stage_area)) {
        draw_stage(video, screen, !rect_empty(rect_intersect(part, screen->stage_area)));
    }
    window_present(video->window);
}

void video_locate(const struct video *video, int *x, int *y)
{
    /* On a dense display the mouse moves in points, which are larger than pixels. */
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_handle(video->window), &width, &height);
    *x = *x * video->placement.window.w / int_max(1, width);
    *y = *y * video->placement.window.h / int_max(1, height);
    placement_unproject(&video->placement, x, y);
}
