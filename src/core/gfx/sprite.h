/* One-bit patterns, drawn in one colour each. Stack several for a picture of many colours.
 *
 * They are kept in sheets: text files in which a line "[name]" is followed by that sprite's rows of
 * '.' and '#'. Lines that start with ';' are comments. */
#ifndef CORE_GFX_SPRITE_H
#define CORE_GFX_SPRITE_H

#include "core/base/asset.h"
#include "core/base/error.h"
#include "core/gfx/canvas.h"

enum { SPRITE_MAX_SIZE = 32 };

struct sprite {
    int width;
    int height;
    uint8_t rows[SPRITE_MAX_SIZE]
                [SPRITE_MAX_SIZE / 8]; /* The leftmost pixel is a byte's top bit. */
};

bool sprite_parse(const char *sheet, const char *name, struct sprite *sprite, struct error *error);

/* As sprite_parse, for a bundled sheet: a fault in one ends the program with its message. */
struct sprite sprite_load(const struct asset *sheet, const char *name);

bool sprite_pixel(const struct sprite *sprite, int x, int y);

uint8_t sprite_reverse_bits(uint8_t byte);

/* Left for right. The width must be a multiple of 8. */
struct sprite sprite_mirror(const struct sprite *sprite);

/* Top for bottom. */
struct sprite sprite_flip(const struct sprite *sprite);

/* One sprite above another of the same width. */
struct sprite sprite_stack(const struct sprite *top, const struct sprite *bottom);

/* One sprite beside another of the same height. The left one's width must be a multiple of 8. */
struct sprite sprite_join(const struct sprite *left, const struct sprite *right);

void sprite_draw(struct canvas *canvas, const struct sprite *sprite, int x, int y, uint32_t colour);

/* Each pixel becomes a square of that side. */
void sprite_draw_scaled(struct canvas *canvas, const struct sprite *sprite, int x, int y, int scale,
                        uint32_t colour);

#endif
