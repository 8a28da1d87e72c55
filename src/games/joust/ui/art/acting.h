/* How a knight acts out what its warrior is doing. */
#ifndef GAMES_JOUST_UI_ART_ACTING_H
#define GAMES_JOUST_UI_ART_ACTING_H

#include "games/joust/analysis/match_playback.h"
#include "games/joust/ui/art/knight.h"

/* At the cycle on show. One that is `behind` its pointer gallops to catch up. */
struct knight acting_knight(const struct match_playback *playback, enum joust_side side,
                            bool behind, int ticks, int scale);

#endif
