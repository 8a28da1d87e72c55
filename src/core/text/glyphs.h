/* Finds each character's pattern, and keeps those in use. It is one of our own symbols, or from
 * Spleen, or from a fallback font; or else it is a box. A fallback is opened when first needed. */
#ifndef CORE_TEXT_GLYPHS_H
#define CORE_TEXT_GLYPHS_H

#include "core/text/text.h"

struct face;

/* What it takes to read font files, which the platform provides. */
struct rasteriser {
    /* A file of assets/fallback_fonts, or NULL while it is yet to arrive. It lasts for ever. */
    const struct asset *(*fallback)(const char *name);
    struct face *(*open)(const struct asset *file, int height, struct error *error);
    /* Sets the ink of a blank sprite, within its size. False if the face lacks the character. */
    bool (*draw)(struct face *face, uint32_t character, struct sprite *sprite);
    void (*close)(struct face *face); /* Accepts NULL. */
};

/* Borrows the rasteriser. Release the result with glyphs_close. */
struct fonts *glyphs_open(const struct rasteriser *rasteriser, struct error *error);
void glyphs_close(struct fonts *fonts);

#endif
