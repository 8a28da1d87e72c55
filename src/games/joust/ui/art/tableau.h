/* The two knights facing each other on the tournament ground, as large as an area has room for. */
#ifndef GAMES_JOUST_UI_ART_TABLEAU_H
#define GAMES_JOUST_UI_ART_TABLEAU_H

#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/art/scenery.h"

/* The least that shows a raised lance. */
enum { TABLEAU_HEIGHT = 52 };

struct tableau {
    struct scenery *scenery;
    struct knight_art *art;
    int ticks; /* Its owner counts them. */
};

/* Release it with tableau_free. */
struct tableau tableau_make(void);
void tableau_free(struct tableau *tableau);

/* The knights keep clear of `words`, a height at the area's top. */
void tableau_draw(const struct tableau *tableau, struct canvas *canvas, struct rect area, int words,
                  const enum knight_pose poses[2]);

#endif
