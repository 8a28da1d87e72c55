/* The tournament ground at dusk, behind the knights, and the flags that they fight for. */
#ifndef GAMES_JOUST_UI_ART_SCENERY_H
#define GAMES_JOUST_UI_ART_SCENERY_H

#include "core/text/text.h"
#include "games/joust/engine/rules.h"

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

struct scenery_flag {
    enum joust_side side;
    int height; /* How far its cell is from 0. */
    int ticks;  /* Any steady count, which makes it wave. */
    bool lit;
    bool spared; /* It has just been at 0, and has not fallen. */
    struct text_style text;
    int zoom;
};

/* How far each pole stands from its edge. The flag flies outward, in that room. */
int scenery_pole_inset(struct text_style text, int zoom);

/* At its side's end of `sky`, the room above the ground. Returns where the cloth is. */
struct rect scenery_draw_flag(struct canvas *canvas, struct rect sky, struct scenery_flag flag);

#endif
