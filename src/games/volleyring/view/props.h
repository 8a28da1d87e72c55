/* The small sprites that every court shares. */
#ifndef GAMES_VOLLEYRING_VIEW_PROPS_H
#define GAMES_VOLLEYRING_VIEW_PROPS_H

#include "core/gfx/sprite.h"
#include "core/sim/sim.h"

struct volley_props {
    struct sprite net_row;
    struct sprite bell;
    struct sprite gulls[2];
    struct sprite butterflies[2];
    struct sprite star;
    struct sprite drop;
    struct sprite clouds[2];
    struct sprite sail;
    struct sprite hull;
    struct sprite whale_back;
    struct sprite whale_face;
    struct sprite cup;
    struct sprite cup_shine;
    struct sprite one;
    struct sprite specials[3];           /* From the comet on. */
    struct sprite digits[SIM_MAX_SEATS]; /* From 1. */
};

void volley_props_load(struct volley_props *props);

#endif
