/* The game's assets, and the small sprites among them, loaded once. */
#ifndef GAMES_VOLLEYRING_VIEW_ART_H
#define GAMES_VOLLEYRING_VIEW_ART_H

#include "core/gfx/sprite.h"

extern const struct asset_pack volleyring_assets;

struct volley_art {
    struct sprite ring;
    struct sprite ring_bands;
    struct sprite net_row;
    struct sprite bell;
    struct sprite gulls[2];
    struct sprite star;
    struct sprite cloud;
    struct sprite sail;
    struct sprite hull;
    struct sprite whale_back;
    struct sprite whale_face;
};

void volley_art_load(struct volley_art *art);

/* A black edge, which also fills gaps of one pixel, for a sprite that is about to be drawn there.
 */
void volley_art_outline(struct canvas *canvas, const struct sprite *sprite, int x, int y,
                        int scale);

/* `ticks` moves the glint. */
void volley_art_draw_ring(const struct volley_art *art, struct canvas *canvas, int x, int y,
                          int scale, int ticks);

#endif
