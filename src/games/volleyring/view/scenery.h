/* What stands still: a court's picture, run on to the canvas's edges, and the walls and ceiling
 * that the ring bounces off. It is painted once for each court and size. */
#ifndef GAMES_VOLLEYRING_VIEW_SCENERY_H
#define GAMES_VOLLEYRING_VIEW_SCENERY_H

#include "games/volleyring/packs/pack.h"
#include "games/volleyring/view/pen.h"

enum { VOLLEY_HORIZON = 116, VOLLEY_WALL_WIDTH = 7 };

/* A zeroed one has nothing painted. Release it with volley_scenery_free. */
struct volley_scenery {
    const struct volley_pack *pack;
    bool walled;
    bool pictured; /* Or else it is a bare sky, while a large picture is being unpacked. */
    struct canvas still;
};

void volley_scenery_free(struct volley_scenery *scenery);

/* Covers the canvas. Unless it is `patient`, it does not wait for a large picture. */
void volley_scenery_draw(struct volley_scenery *scenery, const struct volley_pack *pack,
                         bool walled, bool patient, struct volley_pen pen);

/* Puts back the walls and the ceiling, in front of whatever has moved over them since. */
void volley_scenery_draw_frame(const struct volley_scenery *scenery, struct volley_pen pen);

#endif
