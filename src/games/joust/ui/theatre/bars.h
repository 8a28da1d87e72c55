/* The tape as a row of signed bars, each in the colour of its last writer. A tape too long
 * for its bars to be read is magnified around each pointer, and squeezed elsewhere. */
#ifndef GAMES_JOUST_UI_THEATRE_BARS_H
#define GAMES_JOUST_UI_THEATRE_BARS_H

#include "core/gfx/canvas.h"
#include "games/joust/engine/stepper.h"

/* The cells share all the area's width. Cells -1 and `length` lie just outside it. */
struct rect bars_column(struct rect area, const struct stepper *state, int cell);

/* A scale stands a little outside the area, at each end. */
void bars_draw(struct canvas *canvas, struct rect area, const struct stepper *state);

#endif
