/* The small moving picture of each variant. */
#ifndef GAMES_PONG_VIEW_VARIANTS_H
#define GAMES_PONG_VIEW_VARIANTS_H

#include "core/game/view.h"

/* In the order of the game's table. */
enum pong_variant { PONG_TWO_BALLS, PONG_SHRINKING, PONG_BRICKS, PONG_FOUR_WALLS, PONG_VARIANTS };

/* A view's draw_variant. */
void pong_variant_draw(const struct view_art *art, int variant, int ticks, struct canvas *canvas);

#endif
