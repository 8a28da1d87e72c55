/* Training, as a small game of its own that the arcade plays like any other. */
#ifndef GAMES_VOLLEYRING_TRAINING_GAME_H
#define GAMES_VOLLEYRING_TRAINING_GAME_H

#include "core/game/game.h"

extern const struct game training_game;

#endif
