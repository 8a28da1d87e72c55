/* The scores, the pips for contacts used, and the banners. They follow from the state alone, so
 * they are right after a seek. */
#ifndef GAMES_VOLLEYRING_VIEW_BOARD_H
#define GAMES_VOLLEYRING_VIEW_BOARD_H

#include "games/volleyring/view/cast.h"

bool volley_board_is_match_point(const struct volley_state *state);

void volley_board_draw(const struct volley_state *state, struct canvas *canvas);

#endif
