/* What moves over a court's picture: clouds, birds, weather, lights. There is little of it, and it
 * is slow, since only the pixels that change cost a frame anything. */
#ifndef GAMES_VOLLEYRING_VIEW_MOTION_H
#define GAMES_VOLLEYRING_VIEW_MOTION_H

#include "games/volleyring/packs/manifest.h"
#include "games/volleyring/view/pen.h"
#include "games/volleyring/view/props.h"

/* When it is `calm`, nothing twinkles or flashes. */
void volley_motion_draw(enum volley_motion motion, const struct volley_props *props,
                        struct volley_pen pen, int ticks, bool calm);

#endif
