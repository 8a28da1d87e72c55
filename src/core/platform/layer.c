#include "core/platform/layer.h"

#include <string.h>

void layer_free(struct layer *layer)
{
    if (layer->texture != NULL) {
        SDL_DestroyTexture(layer->texture);
    }
    canvas_free(&layer->copy);
    layer->texture = NULL;
}

/* Returns whether the layer had to be made anew. */
static bool prepare(struct layer *layer, SDL_Renderer *renderer, const struct canvas *canvas,
                    Uint32 format)
{
    if (layer->copy.width == canvas->width && layer->copy.height == canvas->height) {
        return false;
    }
    layer_free(layer);
    layer->copy = canvas_make(canvas->width, canvas->height, NULL);
    layer->texture = SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STREAMING, canvas->width,
                                       canvas->height);
    SDL_SetTextureBlendMode(layer->texture, SDL_ISPIXELFORMAT_ALPHA(format) ? SDL_BLENDMODE_BLEND
                                                                            : SDL_BLENDMODE_NONE);
    return true;
}

static void upload(const struct layer *layer, struct rect part)
{
    if (!rect_empty(part)) {
        const SDL_Rect target = layer_sdl_rect(part);
        SDL_UpdateTexture(layer->texture, &target, canvas_row(&layer->copy, part.y) + part.x,
                          layer->copy.width * (int)sizeof(uint32_t));
    }
}

/* The stretch of two rows in which they differ. */
static struct rect row_difference(const uint32_t *a, const uint32_t *b, int y, int width)
{
    if (memcmp(a, b, (size_t)width * sizeof *a) == 0) {
        return (struct rect){0};
    }
    int first = 0;
    int last = width - 1;
    while (a[first] == b[first]) {
        first++;
    }
    while (a[last] == b[last]) {
        last--;
    }
    return (struct rect){first, y, last - first + 1, 1};
}

struct rect layer_update(struct layer *layer, SDL_Renderer *renderer, const struct canvas *canvas)
{
    const bool fresh = prepare(layer, renderer, canvas, SDL_PIXELFORMAT_RGB888);
    struct rect changed = fresh ? canvas_bounds(canvas) : (struct rect){0};
    for (int y = 0; y < canvas->height; y++) {
        uint32_t *old = canvas_row(&layer->copy, y);
        const struct rect run = row_difference(old, canvas_row(canvas, y), y, canvas->width);
        memcpy(old + run.x, canvas_row(canvas, y) + run.x, (size_t)run.w * sizeof *old);
        changed = rect_union(changed, run);
    }
    upload(layer, changed);
    return changed;
}

struct rect layer_update_cover(struct layer *layer, SDL_Renderer *renderer,
                               const struct canvas *canvas, struct rect area)
{
    struct rect cover = {0};
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *row = canvas_row(canvas, y);
        int first = area.x;
        int end = area.x + area.w;
        while (first < end && row[first] == CANVAS_CLEAR) {
            first++;
        }
        while (first < end && row[end - 1] == CANVAS_CLEAR) {
            end--;
        }
        cover = rect_union(cover, (struct rect){first, y, end - first, 1});
    }
    if (rect_empty(cover)) {
        return cover;
    }
    prepare(layer, renderer, canvas, SDL_PIXELFORMAT_ARGB8888);
    for (int y = cover.y; y < cover.y + cover.h; y++) {
        for (int x = cover.x; x < cover.x + cover.w; x++) {
            /* A canvas's top byte is transparency, and a texture's is opacity. */
            canvas_row(&layer->copy, y)[x] = canvas_row(canvas, y)[x] ^ CANVAS_CLEAR;
        }
    }
    upload(layer, cover);
    return cover;
}

void layer_draw(const struct layer *layer, SDL_Renderer *renderer, struct rect from, struct rect to)
{
    if (!rect_empty(from)) {
        const SDL_Rect source = layer_sdl_rect(from);
        const SDL_Rect target = layer_sdl_rect(to);
        SDL_RenderCopy(renderer, layer->texture, &source, &target);
    }
}
