/* The title's picture: two knights run at each other, again and again, under the game's name. */
#ifndef GAMES_JOUST_UI_TITLE_SPLASH_H
#define GAMES_JOUST_UI_TITLE_SPLASH_H

#include "games/joust/ui/art/knight.h"

struct splash {
    struct rect area;
    struct canvas scenery;
    struct knight_art *art;
};

/* Release it with splash_free. */
struct splash splash_make(struct rect area);
void splash_free(struct splash *splash);

void splash_draw(const struct splash *splash, struct canvas *canvas, int ticks);

#endif
