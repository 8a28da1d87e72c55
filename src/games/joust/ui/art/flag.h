/* The flags that the knights fight for, each as high on its pole as its cell is far from 0. */
#ifndef GAMES_JOUST_UI_ART_FLAG_H
#define GAMES_JOUST_UI_ART_FLAG_H

#include "core/text/text.h"
#include "games/joust/engine/rules.h"

struct flag {
    enum joust_side side;
    int height; /* How far its cell is from 0. */
    int ticks;  /* Any steady count, which makes it wave. */
    bool lit;
    bool spared; /* It has just been at 0, and has not fallen. */
    struct text_style text;
    int zoom;
};

/* How far each pole stands from its edge. The flag flies outward, in that room. */
int flag_pole_inset(struct text_style text, int zoom);

/* At its side's end of `sky`, the room above the ground. Returns where the cloth is. */
struct rect flag_draw(struct canvas *canvas, struct rect sky, struct flag flag);

#endif
