/* A canvas as a texture. */
#ifndef CORE_PLATFORM_LAYER_H
#define CORE_PLATFORM_LAYER_H

#include "core/gfx/canvas.h"

#include <SDL.h>

/* A zeroed one is ready. Release it with layer_free, which also makes it ready again. */
struct layer {
    SDL_Texture *texture;
    int width;
    int height;
};

/* The software renderer, where pixels are dear, keeps those of its textures and its window from
 * frame to frame, so that only what has changed need be drawn. The others make no such promise, and
 * are quick anyway. */
bool layer_keeps_pixels(SDL_Renderer *renderer);

void layer_free(struct layer *layer);

/* Brings the texture up to date, and returns the part that must be drawn again. */
struct rect layer_update(struct layer *layer, SDL_Renderer *renderer, const struct canvas *canvas);

/* Makes the texture hold whatever is not CANVAS_CLEAR within the area, with the rest transparent,
 * and returns where on the canvas that is. */
struct rect layer_update_cover(struct layer *layer, SDL_Renderer *renderer,
                               const struct canvas *canvas, struct rect area);

void layer_draw(const struct layer *layer, SDL_Renderer *renderer, struct rect from,
                struct rect to);

static inline struct rect layer_bounds(const struct layer *layer)
{
    return (struct rect){0, 0, layer->width, layer->height};
}

#endif
