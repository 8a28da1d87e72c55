/* The tournament ground at dusk, behind the knights, and the flags that they fight for. */
#ifndef GAMES_JOUST_UI_ART_SCENERY_H
#define GAMES_JOUST_UI_ART_SCENERY_H

#include "core/gfx/canvas.h"
#include "games/joust/engine/rules.h"

enum {
    SCENERY_POLE_X = 31,    /* From the nearer edge. */
    SCENERY_TURF_DEPTH = 5, /* Below the ground line. Beneath that lies plain earth. */
    SCENERY_EARTH = 0x12142A,
};

/* Paints the whole canvas: sky, castles and stands above `ground`, turf and earth below. */
void scenery_paint(struct canvas *canvas, int ground);

struct scenery_flag {
    enum joust_side side;
    int height; /* How far its cell is from 0. */
    int ticks;  /* Any steady count, which makes it wave. */
    bool lit;
    bool spared; /* It has just been at 0, and has not fallen. */
};

/* At its side's end of `sky`, the part of the scenery that is above the ground. */
void scenery_draw_flag(struct canvas *canvas, struct rect sky, struct scenery_flag flag);

#endif
