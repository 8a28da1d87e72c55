/* A sprite of many colours, kept as a one-bit plane for each. */
#ifndef GAMES_VOLLEYRING_PACKS_PLANES_H
#define GAMES_VOLLEYRING_PACKS_PLANES_H

#include "core/gfx/sprite.h"

enum { VOLLEY_MAX_PLANES = 16 };

struct volley_planes {
    int count; /* 0 for an empty picture. */
    int x;     /* How far right of where it is drawn it appears, */
    int y;     /* and how far down. */
    uint32_t colours[VOLLEY_MAX_PLANES];
    struct sprite sprites[VOLLEY_MAX_PLANES];
};

/* From a square of pixels, row by row. Returns false if it has too many colours. */
bool volley_planes_cut(struct volley_planes *planes, const uint32_t *pixels, int size);

/* As they are for a `facing` of 1. For -1, left for right, by bit reversal. */
struct volley_planes volley_planes_facing(const struct volley_planes *planes, int facing);

/* Makes the whole from its top left quarter. */
void volley_planes_unfold(struct volley_planes *planes);

void volley_planes_draw(const struct volley_planes *planes, struct canvas *canvas, int x, int y,
                        int scale);

/* Its shape and a pixel more all round, in one colour, to be drawn over. */
void volley_planes_outline(const struct volley_planes *planes, struct canvas *canvas, int x, int y,
                           int scale, uint32_t colour);

#endif
