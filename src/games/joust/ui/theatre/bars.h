/* The tape as a row of signed bars, each in the livery of its last writer. A tape too long
 * for its bars to be read is magnified around each pointer, and squeezed elsewhere. */
#ifndef GAMES_JOUST_UI_THEATRE_BARS_H
#define GAMES_JOUST_UI_THEATRE_BARS_H

#include "core/text/text.h"
#include "games/joust/engine/stepper.h"

/* The middle of a cell, or a place between two. The cells share all the area's width, and cells -1
 * and `length` lie just outside it. */
double bars_x(struct rect area, const struct stepper *state, double cell);

void bars_draw(struct canvas *canvas, struct rect area, struct text_style text,
               const struct stepper *state);

/* "+", "0" and "-" for bars in that area, in a column whose middle is at x, if they have room. */
void bars_draw_scale(struct canvas *canvas, struct rect area, struct text_style text, int x);

#endif
