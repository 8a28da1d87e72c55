/* The top of the theatre: the names, the score so far, and the strip of all the charges. */
#ifndef GAMES_JOUST_UI_THEATRE_SCOREBOARD_H
#define GAMES_JOUST_UI_THEATRE_SCOREBOARD_H

#include "core/gfx/canvas.h"
#include "games/joust/analysis/match_playback.h"

enum { SCOREBOARD_HEIGHT = 30, SCOREBOARD_NO_CHARGE = -1 };

void scoreboard_draw(const struct match_playback *playback, struct canvas *canvas,
                     struct rect area);

/* The charge whose place in the scoreboard's strip is at that point. */
int scoreboard_charge_at(const struct match_playback *playback, struct rect area, int x, int y);

#endif
