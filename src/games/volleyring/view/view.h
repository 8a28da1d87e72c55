/* How the game looks, sounds and feels. Its art is a struct volley_catalogue, and its `looks` are a
 * struct volley_looks. */
#ifndef GAMES_VOLLEYRING_VIEW_VIEW_H
#define GAMES_VOLLEYRING_VIEW_VIEW_H

#include "games/volleyring/packs/catalogue.h"
#include "games/volleyring/rules/state.h"

extern const struct view volley_view;

/* As `volley_view.draw`, without the scoreboard and the banners. */
void volley_view_draw_court(const void *looks, const struct volley_state *state,
                            const struct view_context *context, struct canvas *canvas);

#endif
