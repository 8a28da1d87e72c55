#include "games/volleyring/view/art.h"

#include "games/volleyring/view/palette.h"

enum { GLINT_PERIOD = 72, GLINT_FRAME = 4 };

static struct sprite from_quarter(struct sprite quarter)
{
    const struct sprite right = sprite_mirror(&quarter);
    const struct sprite top = sprite_join(&quarter, &right);
    const struct sprite bottom = sprite_flip(&top);
    return sprite_stack(&top, &bottom);
}

void volley_art_load(struct volley_art *art)
{
    const struct asset *sheet = asset_get(&volleyring_assets, "props.txt");
    art->ring = from_quarter(sprite_load(sheet, "ring"));
    art->ring_bands = from_quarter(sprite_load(sheet, "ring.bands"));
    art->net_row = sprite_load(sheet, "net");
    art->bell = sprite_load(sheet, "bell");
    art->gulls[0] = sprite_load(sheet, "gull1");
    art->gulls[1] = sprite_load(sheet, "gull2");
    art->star = sprite_load(sheet, "star");
    art->cloud = sprite_load(sheet, "cloud");
    art->sail = sprite_load(sheet, "boat.sail");
    art->hull = sprite_load(sheet, "boat.hull");
    art->whale_back = sprite_load(sheet, "whale.back");
    art->whale_face = sprite_load(sheet, "whale.face");
}

void volley_art_outline(struct canvas *canvas, const struct sprite *sprite, int x, int y, int scale)
{
    const int width = int_max(1, scale / 2);
    for (int offset = -width; offset <= width; offset += 2 * width) {
        sprite_draw_scaled(canvas, sprite, x + offset, y, scale, MSX_BLACK);
        sprite_draw_scaled(canvas, sprite, x, y + offset, scale, MSX_BLACK);
    }
}

void volley_art_draw_ring(const struct volley_art *art, struct canvas *canvas, int x, int y,
                          int scale, int ticks)
{
    /* The top left of the star, as it slides over the ring's shoulder. */
    static const int glint[][2] = {{-1, 3}, {1, 0}, {4, -1}, {8, -1}, {11, 1}};
    volley_art_outline(canvas, &art->ring, x, y, scale);
    sprite_draw_scaled(canvas, &art->ring, x, y, scale, MSX_RED);
    sprite_draw_scaled(canvas, &art->ring_bands, x, y, scale, MSX_WHITE);
    const size_t frame = (size_t)(ticks % GLINT_PERIOD / GLINT_FRAME);
    if (frame < COUNT_OF(glint)) {
        sprite_draw_scaled(canvas, &art->star, x + glint[frame][0] * scale,
                           y + glint[frame][1] * scale, scale, MSX_WHITE);
    }
}
