#include "games/joust/ui/art/tableau.h"

#include <stdlib.h>

/* In the art's pixels, before the zoom. */
enum { LEAST_WIDTH = 130, EARTH_DEPTH = 7 };

enum { OFFSET_PERCENT = 24 }; /* Of the width, from the middle to each knight. */

struct tableau tableau_make(void)
{
    return (struct tableau){.scenery = scenery_new(), .art = knight_art_new()};
}

void tableau_free(struct tableau *tableau)
{
    scenery_free(tableau->scenery);
    free(tableau->art);
}

void tableau_draw(const struct tableau *tableau, struct canvas *canvas, struct rect area, int words,
                  const enum knight_pose poses[2])
{
    const int zoom = int_max(1, int_min(area.w / LEAST_WIDTH, (area.h - words) / TABLEAU_HEIGHT));
    const int ground = area.y + area.h - EARTH_DEPTH * zoom;
    scenery_draw(tableau->scenery, canvas, area, ground, zoom);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const int facing = side == JOUST_LEFT ? 1 : -1;
        knight_draw(tableau->art, canvas,
                    area.x + area.w / 2 - facing * area.w * OFFSET_PERCENT / 100, ground + zoom,
                    (struct knight){side, poses[side], facing, tableau->ticks, zoom});
    }
}
