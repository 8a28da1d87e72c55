/* The tournament ground at dusk, behind the knights. */
#ifndef GAMES_JOUST_UI_ART_SCENERY_H
#define GAMES_JOUST_UI_ART_SCENERY_H

#include "core/gfx/canvas.h"

enum {
    SCENERY_TURF_DEPTH = 5, /* Below the ground line, before the zoom. Beneath lies plain earth. */
    SCENERY_EARTH = 0x12142A,
};

/* It keeps the picture as it was last drawn. */
struct scenery;

struct scenery *scenery_new(void);
void scenery_free(struct scenery *scenery);

/* Fills the area: sky, castles and stands above the line `ground`, turf and earth below. */
void scenery_draw(struct scenery *scenery, struct canvas *canvas, struct rect area, int ground,
                  int zoom);

/* A camera's view of a ground that may be wider than it, and has stands full of people. */
struct scenery_shot {
    int ground; /* These are in the canvas's pixels. */
    int width;  /* Of the whole ground, from castle to castle. */
    int scroll; /* How much of that lies left of the area. */
    int zoom;
    int ticks;        /* Any steady count. */
    bool cheering[2]; /* By the side whose stands they are. */
};

void scenery_draw_shot(struct canvas *canvas, struct rect area, struct scenery_shot shot);

#endif
