/* The only list of the games. */
#ifndef GAMES_REGISTRY_H
#define GAMES_REGISTRY_H

#include "core/game/game.h"

extern const struct game_list registry_games;

#endif
