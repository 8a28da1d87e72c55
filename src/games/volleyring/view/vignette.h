/* The small moving picture of each variant. */
#ifndef GAMES_VOLLEYRING_VIEW_VIGNETTE_H
#define GAMES_VOLLEYRING_VIEW_VIGNETTE_H

#include "core/game/view.h"

/* In the order of the page of variants. */
enum volley_vignette {
    VOLLEY_VIGNETTE_TWO_RINGS,
    VOLLEY_VIGNETTE_LOW_GRAVITY,
    VOLLEY_VIGNETTE_LOW_NET,
    VOLLEY_VIGNETTE_HIGH_NET,
    VOLLEY_VIGNETTE_MOVING_NET,
    VOLLEY_VIGNETTE_WIND,
    VOLLEY_VIGNETTE_ICE,
    VOLLEY_VIGNETTE_ONE_TOUCH,
    VOLLEY_VIGNETTE_SPECIALS,
    VOLLEY_VIGNETTE_COUNT,
};

/* A view's draw_variant. */
void volley_vignette_draw(const struct view_art *art, int variant, int ticks,
                          struct canvas *canvas);

#endif
