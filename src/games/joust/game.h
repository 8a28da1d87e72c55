/* BF Joust, as the arcade sees it. */
#ifndef GAMES_JOUST_GAME_H
#define GAMES_JOUST_GAME_H

#include "core/game/game.h"

extern const struct game joust_game;

#endif
