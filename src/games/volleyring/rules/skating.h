/* How the computer gets about, on ice and off it. */
#ifndef GAMES_VOLLEYRING_RULES_SKATING_H
#define GAMES_VOLLEYRING_RULES_SKATING_H

#include "games/volleyring/rules/tuning.h"

/* How many pixels a player can go that way, -1 or 1, in that many steps, and have stopped. On ice
 * it is negative for one who cannot make up for his slide. */
int volley_skating_range(const struct volley_player *player, int way, int steps,
                         const struct volley_tuning *tuning);

/* The direction to hold, by its sign, to stop `gap` pixels to the right. */
int volley_skating_heading(const struct volley_player *player, int gap,
                           const struct volley_tuning *tuning);

#endif
