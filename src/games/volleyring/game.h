/* Volleyring: volleyball with a life ring, after the MSX game by Nick Shcherbyna. */
#ifndef GAMES_VOLLEYRING_GAME_H
#define GAMES_VOLLEYRING_GAME_H

#include "core/game/game.h"

extern const struct game volleyring_game;

#endif
