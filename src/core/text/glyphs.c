#include "core/text/glyphs.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <stdlib.h>
#include <utf8proc.h>

extern const struct asset_pack font_assets;

/* Characters below LATIN_1 have a place each in the cache; the others share the rest. */
enum { LATIN_1 = 256, SHARED_PLACES = 2039, PLACES = LATIN_1 + SHARED_PLACES };

enum width { NARROW, WIDE, WIDTHS };

static const struct {
    const char *symbols; /* A sheet of our own glyphs, each named by its character. */
    const char *spleen;
    const char *fallbacks[WIDTHS];
} files[FONT_COUNT] = {
    [FONT_SMALL] = {"symbols-6x12.txt", "spleen-6x12.otf", {"narrow-12.otb", "wide-12.otb"}},
    [FONT_LARGE] = {"symbols-8x16.txt", "spleen-8x16.otf", {"narrow-16.otb", "wide-16.otb"}},
};

struct glyph {
    uint32_t character;
    bool awaited; /* The sprite is a box, until the character's font arrives. */
    struct sprite sprite;
};

struct fallback {
    bool arrived;
    struct face *face; /* NULL if it could not be opened. */
};

struct glyphs {
    struct fonts fonts;
    const struct rasteriser *rasteriser;
    unsigned stand_ins;
    struct face *spleen[FONT_COUNT];
    struct fallback fallbacks[FONT_COUNT][WIDTHS];
    struct glyph *cache[FONT_COUNT][PLACES];
};

static int height_of(enum font font)
{
    return text_cell_height((struct text_style){.font = font});
}

static enum width width_of(uint32_t character)
{
    return utf8_width(character) > 1 ? WIDE : NARROW;
}

static bool find_symbol(enum font font, uint32_t character, struct sprite *sprite)
{
    struct buffer name = {0};
    struct error absent;
    utf8_append(&name, character);
    const bool found = sprite_parse(asset_get(&font_assets, files[font].symbols)->data, name.data,
                                    sprite, &absent);
    buffer_free(&name);
    return found;
}

static bool draw(const struct glyphs *glyphs, struct face *face, enum font font,
                 struct glyph *glyph)
{
    const int cells = width_of(glyph->character) == WIDE ? 2 : 1;
    const int cell = text_cell_width((struct text_style){.font = font});
    glyph->sprite = (struct sprite){.width = cells * cell, .height = height_of(font)};
    return face != NULL && glyphs->rasteriser->draw(face, glyph->character, &glyph->sprite);
}

static const struct fallback *fallback_for(struct glyphs *glyphs, enum font font,
                                           uint32_t character)
{
    const enum width width = width_of(character);
    struct fallback *fallback = &glyphs->fallbacks[font][width];
    const struct asset *file =
        fallback->arrived ? NULL : glyphs->rasteriser->fallback(files[font].fallbacks[width]);
    if (file != NULL) {
        struct error ignored; /* Its letters are then boxes, like any that no font has. */
        *fallback =
            (struct fallback){true, glyphs->rasteriser->open(file, height_of(font), &ignored)};
    }
    return fallback;
}

static void make(struct glyphs *glyphs, enum font font, struct glyph *glyph)
{
    const uint32_t character = glyph->character;
    if (utf8_is_control(character)) {
        find_symbol(font, UTF8_REPLACEMENT, &glyph->sprite);
        return;
    }
    /* Every kind of space stays blank, and so does a mark or a joiner that no font has. */
    if (utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_ZS ||
        (character >= LATIN_1 && find_symbol(font, character, &glyph->sprite)) ||
        draw(glyphs, glyphs->spleen[font], font, glyph)) {
        return;
    }
    const struct fallback *fallback = fallback_for(glyphs, font, character);
    glyph->awaited = !fallback->arrived;
    if (!draw(glyphs, fallback->face, font, glyph) && utf8_width(character) > 0) {
        find_symbol(font, UTF8_REPLACEMENT, &glyph->sprite);
    }
}

static const struct sprite *find_glyph(void *context, enum font font, uint32_t character)
{
    struct glyphs *glyphs = context;
    struct glyph **place =
        &glyphs->cache[font][character < LATIN_1 ? character : LATIN_1 + character % SHARED_PLACES];
    const bool kept = *place != NULL && (*place)->character == character;
    if (!kept || ((*place)->awaited && fallback_for(glyphs, font, character)->arrived)) {
        *place = *place != NULL ? *place : memory_new(1, sizeof **place);
        **place = (struct glyph){.character = character};
        make(glyphs, font, *place);
    }
    glyphs->stand_ins += (*place)->awaited;
    return &(*place)->sprite;
}

struct fonts *glyphs_open(const struct rasteriser *rasteriser, struct error *error)
{
    struct glyphs *glyphs = memory_new(1, sizeof *glyphs);
    glyphs->fonts =
        (struct fonts){.glyph = find_glyph, .context = glyphs, .stand_ins = &glyphs->stand_ins};
    glyphs->rasteriser = rasteriser;
    for (enum font font = 0; font < FONT_COUNT; font++) {
        glyphs->spleen[font] =
            rasteriser->open(asset_get(&font_assets, files[font].spleen), height_of(font), error);
        if (glyphs->spleen[font] == NULL) {
            glyphs_close(&glyphs->fonts);
            return NULL;
        }
    }
    return &glyphs->fonts;
}

void glyphs_close(struct fonts *fonts)
{
    struct glyphs *glyphs = fonts->context;
    for (enum font font = 0; font < FONT_COUNT; font++) {
        glyphs->rasteriser->close(glyphs->spleen[font]);
        for (enum width width = 0; width < WIDTHS; width++) {
            glyphs->rasteriser->close(glyphs->fallbacks[font][width].face);
        }
        for (int i = 0; i < PLACES; i++) {
            free(glyphs->cache[font][i]);
        }
    }
    free(glyphs);
}
