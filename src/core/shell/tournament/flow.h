/* The way through a tournament: its entries, then its board and a match by turns, then the podium.
 * One that is under way goes on from where it was. */
#ifndef CORE_SHELL_TOURNAMENT_FLOW_H
#define CORE_SHELL_TOURNAMENT_FLOW_H

#include "core/game/game.h"

/* The entrants pass round the devices that have the first two seats, or others if those will not
 * do. */
struct scene *tournament_flow_new(struct services *services, const struct game *game,
                                  struct seats seats, const struct asset *music);

#endif
