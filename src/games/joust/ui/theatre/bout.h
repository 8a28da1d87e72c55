/* The cup's joust: two of the house warriors, and the first to win two charges. */
#ifndef GAMES_JOUST_UI_THEATRE_BOUT_H
#define GAMES_JOUST_UI_THEATRE_BOUT_H

#include "core/game/game.h"

/* See hosted_game. */
struct scene *bout_open(struct services *services, uint64_t seed, struct game_bout *shared);

#endif
