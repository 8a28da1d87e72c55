#include "core/platform/fonts.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <SDL_ttf.h>
#include <stdlib.h>

extern const struct asset_pack font_assets;

/* Characters below LATIN_1 have a place each in the cache; the others share the rest. */
enum { LATIN_1 = 256, SHARED_PLACES = 127 };

static const struct {
    const char *file;
    const char *symbols; /* A sheet of our own glyphs, each named by its character. */
} sources[FONT_COUNT] = {
    [FONT_SMALL] = {"spleen-6x12.otf", "symbols-6x12.txt"},
    [FONT_LARGE] = {"spleen-8x16.otf", "symbols-8x16.txt"},
};

struct glyph {
    uint32_t character;
    struct sprite sprite; /* With no height until it is made. */
};

struct library {
    struct fonts fonts;
    TTF_Font *faces[FONT_COUNT];
    struct glyph cache[FONT_COUNT][LATIN_1 + SHARED_PLACES];
};

static bool find_symbol(enum font font, uint32_t character, struct sprite *sprite)
{
    struct buffer name = {0};
    struct error absent;
    utf8_append(&name, character);
    const bool found = sprite_parse(asset_get(&font_assets, sources[font].symbols)->data, name.data,
                                    sprite, &absent);
    buffer_free(&name);
    return found;
}

static bool rasterise(TTF_Font *face, enum font font, uint32_t character, struct sprite *sprite)
{
    if (utf8_is_control(character) || TTF_GlyphIsProvided32(face, character) == 0) {
        return false;
    }
    SDL_Surface *surface = TTF_RenderGlyph32_Solid(face, character, (SDL_Color){.a = UINT8_MAX});
    if (surface == NULL) {
        return false;
    }
    const struct text_style style = {.font = font};
    *sprite = (struct sprite){.width = text_cell_width(style), .height = text_cell_height(style)};
    for (int y = 0; y < int_min(surface->h, sprite->height); y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int x = 0; x < int_min(surface->w, sprite->width); x++) {
            sprite->rows[y][0] |= (uint8_t)(row[x] != 0 ? 0x80 >> x : 0);
        }
    }
    SDL_FreeSurface(surface);
    return true;
}

static const struct sprite *find_glyph(void *context, enum font font, uint32_t character)
{
    struct library *library = context;
    struct glyph *glyph =
        &library
             ->cache[font][character < LATIN_1 ? character : LATIN_1 + character % SHARED_PLACES];
    if (glyph->character != character || glyph->sprite.height == 0) {
        glyph->character = character;
        const bool found = (character >= LATIN_1 && find_symbol(font, character, &glyph->sprite)) ||
                           rasterise(library->faces[font], font, character, &glyph->sprite);
        if (!found) {
            find_symbol(font, UTF8_REPLACEMENT, &glyph->sprite);
        }
    }
    return &glyph->sprite;
}

struct fonts *fonts_open(struct error *error)
{
    if (TTF_Init() != 0) {
        error_format(error, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    struct library *library = memory_new(1, sizeof *library);
    library->fonts = (struct fonts){.glyph = find_glyph, .context = library};
    for (enum font font = 0; font < FONT_COUNT; font++) {
        const struct asset *file = asset_get(&font_assets, sources[font].file);
        library->faces[font] = TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), 1,
                                              text_cell_height((struct text_style){.font = font}));
        if (library->faces[font] == NULL) {
            error_format(error, "cannot open the font %s: %s", file->name, TTF_GetError());
            fonts_close(&library->fonts);
            return NULL;
        }
    }
    return &library->fonts;
}

void fonts_close(struct fonts *fonts)
{
    if (fonts == NULL) {
        return;
    }
    struct library *library = fonts->context;
    for (enum font font = 0; font < FONT_COUNT; font++) {
        TTF_CloseFont(library->faces[font]);
    }
    free(library);
    TTF_Quit();
}
