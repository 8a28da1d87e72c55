/* The way through a cup or a tournament: who plays, then its board and a match by turns, then the
 * podium. One that is under way goes on from where it was. */
#ifndef CORE_SHELL_CONTEST_FLOW_H
#define CORE_SHELL_CONTEST_FLOW_H

#include "core/game/game.h"

/* A tournament in that game or, with none, the cup. */
struct scene *contest_flow_new(struct services *services, const struct game *game,
                               enum device opener, const struct asset *music);

/* Whether the arcade has the games for a cup. */
bool contest_flow_offers_cup(const struct game_list *games);

#endif
