/* The scoreboard and the banners. They follow from the state alone, so they are right after a seek.
 */
#ifndef GAMES_VOLLEYRING_VIEW_BOARD_H
#define GAMES_VOLLEYRING_VIEW_BOARD_H

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/cast.h"

void volley_board_draw(const struct volley_state *state, const struct view_context *context,
                       const struct volley_cast *cast, const struct volley_props *props,
                       struct volley_pen pen);

/* Words on a plaque, in the middle of the court's width, with its top at the court's y. They take
 * the small font, and more lines, if they must. Returns the y of its foot. */
int volley_board_banner(struct canvas *canvas, int y, struct text_style style, const char *text);

#endif
