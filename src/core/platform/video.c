#include "core/platform/video.h"

#include "core/base/memory.h"
#include "core/gfx/compositor.h"

#include <SDL.h>
#include <stdlib.h>

/* A canvas as a texture. A zeroed one is ready. */
struct layer {
    SDL_Texture *texture;
    struct rect bounds;
};

struct video {
    struct window *window;
    struct placement placement;
    struct compositor compositor;
    struct layer canvas;
    struct layer stage;
};

struct video *video_new(struct window *window)
{
    struct video *video = memory_new(1, sizeof *video);
    video->window = window;
    return video;
}

static void free_layer(struct layer *layer)
{
    if (layer->texture != NULL) {
        SDL_DestroyTexture(layer->texture);
    }
    *layer = (struct layer){0};
}

void video_invalidate(struct video *video)
{
    compositor_reset(&video->compositor);
    free_layer(&video->canvas);
    free_layer(&video->stage);
}

void video_free(struct video *video)
{
    if (video != NULL) {
        video_invalidate(video);
        free(video);
    }
}

static void draw_layer(struct layer *layer, SDL_Renderer *renderer, const struct canvas *canvas,
                       struct rect place, SDL_BlendMode blending)
{
    if (!rect_equal(layer->bounds, canvas_bounds(canvas))) {
        free_layer(layer);
        layer->bounds = canvas_bounds(canvas);
        layer->texture =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                              canvas->width, canvas->height);
    }
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(layer->texture, NULL, &pixels, &pitch) != 0) {
        return;
    }
    for (int y = 0; y < layer->bounds.h; y++) {
        const uint32_t *from = canvas_row(canvas, y);
        uint32_t *to = (void *)((char *)pixels + (ptrdiff_t)y * pitch);
        for (int x = 0, width = canvas->width; x < width; x++) {
            /* A canvas's top byte is transparency, and a texture's is opacity. */
            to[x] = from[x] ^ CANVAS_CLEAR;
        }
    }
    SDL_UnlockTexture(layer->texture);
    SDL_SetTextureBlendMode(layer->texture, blending);
    SDL_RenderCopy(renderer, layer->texture, NULL, &(SDL_Rect){place.x, place.y, place.w, place.h});
}

static void draw_textures(struct video *video, const struct screen *screen)
{
    SDL_Renderer *renderer = window_renderer(video->window);
    const bool staged = !rect_empty(video->placement.stage);
    SDL_SetRenderDrawColor(renderer, (Uint8)(screen->backdrop >> 16),
                           (Uint8)(screen->backdrop >> 8), (Uint8)screen->backdrop,
                           SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    if (staged) {
        draw_layer(&video->stage, renderer, &screen->stage, video->placement.stage,
                   SDL_BLENDMODE_NONE);
    }
    draw_layer(&video->canvas, renderer, &screen->canvas, video->placement.canvas,
               staged ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
}

void video_present(struct video *video, const struct screen *screen)
{
    const SDL_Surface *surface = window_pixels(video->window);
    video->placement = placement_of(screen);
    if (surface != NULL &&
        (surface->w != screen->display.width || surface->h != screen->display.height)) {
        return; /* The window has changed its size since this was drawn. */
    }
    if (surface != NULL) {
        compositor_draw(&video->compositor, screen, &video->placement, surface->pixels,
                        surface->pitch / (int)sizeof(uint32_t));
    } else {
        draw_textures(video, screen);
    }
    window_present(video->window);
}

const struct placement *video_placement(const struct video *video)
{
    return &video->placement;
}
