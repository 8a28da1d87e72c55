/* The title's picture: two knights run at each other, again and again, under the game's name. */
#ifndef GAMES_JOUST_UI_TITLE_SPLASH_H
#define GAMES_JOUST_UI_TITLE_SPLASH_H

#include "core/ui/ui.h"
#include "games/joust/ui/art/tableau.h"

/* A box that takes all the room that is left. It uses the tableau's art, and its time. */
void joust_splash_add(struct ui *ui, const struct tableau *tableau);

#endif
