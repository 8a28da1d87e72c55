/* The scenery. What stands still is painted once; clouds, gulls, waves and a boat move over it. */
#ifndef GAMES_VOLLEYRING_VIEW_HARBOUR_H
#define GAMES_VOLLEYRING_VIEW_HARBOUR_H

#include "games/volleyring/view/art.h"

enum { VOLLEY_HORIZON = 116, VOLLEY_DECK_TOP = 164 };

/* The still picture. Release it with canvas_free. */
struct canvas volley_harbour_paint(void);

/* Covers the canvas with that picture, and what moves in it at that time. */
void volley_harbour_draw(const struct canvas *still, const struct volley_art *art,
                         struct canvas *canvas, int ticks);

#endif
