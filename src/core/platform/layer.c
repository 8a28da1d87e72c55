#include "core/platform/layer.h"

#include <string.h>

bool layer_keeps_pixels(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

void layer_free(struct layer *layer)
{
    if (layer->texture != NULL) {
        SDL_DestroyTexture(layer->texture);
    }
    *layer = (struct layer){0};
}

/* Returns whether the texture had to be made anew. */
static bool prepare(struct layer *layer, SDL_Renderer *renderer, struct rect size, Uint32 format)
{
    if (layer->width == size.w && layer->height == size.h) {
        return false;
    }
    layer_free(layer);
    *layer = (struct layer){
        SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STREAMING, size.w, size.h), size.w,
        size.h};
    SDL_SetTextureBlendMode(layer->texture, SDL_ISPIXELFORMAT_ALPHA(format) ? SDL_BLENDMODE_BLEND
                                                                            : SDL_BLENDMODE_NONE);
    return true;
}

static uint32_t *row_of(void *pixels, int pitch, int y)
{
    return (void *)((char *)pixels + (ptrdiff_t)y * pitch);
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
    const bool fresh = prepare(layer, renderer, canvas_bounds(canvas), SDL_PIXELFORMAT_RGB888);
    void *pixels = NULL;
    int pitch = 0;
    if (fresh || !layer_keeps_pixels(renderer) ||
        SDL_LockTexture(layer->texture, NULL, &pixels, &pitch) != 0) {
        SDL_UpdateTexture(layer->texture, NULL, canvas->pixels,
                          canvas->width * (int)sizeof(uint32_t));
        return canvas_bounds(canvas);
    }
    struct rect changed = {0};
    for (int y = 0; y < canvas->height; y++) {
        uint32_t *old = row_of(pixels, pitch, y);
        const struct rect run = row_difference(old, canvas_row(canvas, y), y, canvas->width);
        memcpy(old + run.x, canvas_row(canvas, y) + run.x, (size_t)run.w * sizeof *old);
        changed = rect_union(changed, run);
    }
    SDL_UnlockTexture(layer->texture);
    return changed;
}

static struct rect find_cover(const struct canvas *canvas, struct rect area)
{
    struct rect cover = {0};
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *row = canvas_row(canvas, y);
        int first = area.x;
        int end = area.x + area.w;
        while (first < end && (row[first] & CANVAS_CLEAR) != 0) {
            first++;
        }
        while (first < end && (row[end - 1] & CANVAS_CLEAR) != 0) {
            end--;
        }
        cover = rect_union(cover, (struct rect){first, y, end - first, 1});
    }
    return cover;
}

struct rect layer_update_cover(struct layer *layer, SDL_Renderer *renderer,
                               const struct canvas *canvas, struct rect area)
{
    const struct rect cover = find_cover(canvas, area);
    void *pixels = NULL;
    int pitch = 0;
    if (rect_empty(cover)) {
        layer_free(layer);
        return cover;
    }
    prepare(layer, renderer, cover, SDL_PIXELFORMAT_ARGB8888);
    if (SDL_LockTexture(layer->texture, NULL, &pixels, &pitch) == 0) {
        for (int y = 0; y < cover.h; y++) {
            const uint32_t *from = canvas_row(canvas, cover.y + y) + cover.x;
            for (int x = 0; x < cover.w; x++) {
                /* A canvas's top byte is transparency, and a texture's is opacity. */
                row_of(pixels, pitch, y)[x] = from[x] ^ CANVAS_CLEAR;
            }
        }
        SDL_UnlockTexture(layer->texture);
    }
    return cover;
}

void layer_draw(const struct layer *layer, SDL_Renderer *renderer, struct rect from, struct rect to)
{
    if (!rect_empty(from)) {
        const SDL_Rect source = {from.x, from.y, from.w, from.h};
        const SDL_Rect target = {to.x, to.y, to.w, to.h};
        SDL_RenderCopy(renderer, layer->texture, &source, &target);
    }
}
