/* Puffin Quoits: two puffins knock a life ring over a net. Its id is "volleyring". */
#ifndef GAMES_VOLLEYRING_GAME_H
#define GAMES_VOLLEYRING_GAME_H

#include "core/scene/game.h"

extern const struct game volleyring_game;

#endif
