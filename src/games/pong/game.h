/* ASCII Pong, as the arcade lists it. */
#ifndef GAMES_PONG_GAME_H
#define GAMES_PONG_GAME_H

#include "core/game/game.h"

extern const struct game pong_game;

#endif
