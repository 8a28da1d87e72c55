#include "core/platform/fonts.h"

#include "core/platform/fallback_font.h"
#include "core/text/glyphs.h"

#include <SDL_ttf.h>

/* For a font of bitmaps, SDL_ttf reads the size as an index, and takes the last if it is too high.
 */
static struct face *open_face(const struct asset *file, int height, struct error *error)
{
    TTF_Font *face = TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), 1, height);
    if (face == NULL) {
        error_format(error, "cannot open the font %s: %s", file->name, TTF_GetError());
    }
    return (struct face *)face;
}

static bool draw(struct face *face, uint32_t character, struct sprite *sprite)
{
    TTF_Font *font = (TTF_Font *)face;
    SDL_Surface *surface =
        TTF_GlyphIsProvided32(font, character) != 0
            ? TTF_RenderGlyph32_Solid(font, character, (SDL_Color){.a = UINT8_MAX})
            : NULL;
    if (surface == NULL) {
        return false;
    }
    for (int y = 0; y < int_min(surface->h, sprite->height); y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int x = 0; x < int_min(surface->w, sprite->width); x++) {
            sprite->rows[y][x / 8] |= (uint8_t)(row[x] != 0 ? 0x80 >> x % 8 : 0);
        }
    }
    SDL_FreeSurface(surface);
    return true;
}

static void close_face(struct face *face)
{
    TTF_CloseFont((TTF_Font *)face);
}

static const struct rasteriser rasteriser = {fallback_font_get, open_face, draw, close_face};

struct fonts *fonts_open(struct error *error)
{
    if (TTF_Init() != 0) {
        error_format(error, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    struct fonts *fonts = glyphs_open(&rasteriser, error);
    if (fonts == NULL) {
        TTF_Quit();
    }
    return fonts;
}

void fonts_close(struct fonts *fonts)
{
    if (fonts != NULL) {
        glyphs_close(fonts);
        TTF_Quit();
    }
}
