/* A canvas as a texture, of which only what has changed is uploaded. */
#ifndef CORE_PLATFORM_LAYER_H
#define CORE_PLATFORM_LAYER_H

#include "core/gfx/canvas.h"

#include <SDL.h>

/* A zeroed one is ready. Release it with layer_free, which also makes it ready again. */
struct layer {
    SDL_Texture *texture;
    struct canvas copy; /* What the texture holds. */
};

void layer_free(struct layer *layer);

/* Brings the texture up to date, and returns the part that had to change. */
struct rect layer_update(struct layer *layer, SDL_Renderer *renderer, const struct canvas *canvas);

/* Makes the texture hold whatever is not CANVAS_CLEAR within the area, with the rest transparent,
 * and returns the bounds of that. */
struct rect layer_update_cover(struct layer *layer, SDL_Renderer *renderer,
                               const struct canvas *canvas, struct rect area);

void layer_draw(const struct layer *layer, SDL_Renderer *renderer, struct rect from,
                struct rect to);

static inline SDL_Rect layer_sdl_rect(struct rect rect)
{
    return (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
}

#endif
