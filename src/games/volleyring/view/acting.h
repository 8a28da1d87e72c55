/* A character outside a match: on a card, on the tour or on the podium. */
#ifndef GAMES_VOLLEYRING_VIEW_ACTING_H
#define GAMES_VOLLEYRING_VIEW_ACTING_H

#include "games/volleyring/view/cast.h"

/* Its x and y are from where it stands once it has entered. */
struct volley_figure volley_acting_figure(const struct volley_pack *pack, int team,
                                          struct view_act act);

/* A view's draw_character. */
void volley_acting_draw(const struct view_art *art, const struct view_seat *seat, int team,
                        struct view_act act, struct canvas *canvas, int x, int y, int scale);

#endif
