/* The title picture, which like the game is a grid of characters. */
#ifndef GAMES_PONG_VIEW_SPLASH_H
#define GAMES_PONG_VIEW_SPLASH_H

#include "games/pong/view/grid.h"

/* Goes from 0 up to `span` and back again, for ever. */
int pong_bounce(int distance, int span);

/* The lines of `art`, with a rally going on behind them, `ticks` after it began. */
struct pong_grid pong_splash(const char *art, int ticks);

#endif
