/* Who waits on the tour. */
#ifndef GAMES_PONG_RIVALS_H
#define GAMES_PONG_RIVALS_H

#include "core/game/game.h"
#include "games/pong/rules/style.h"

enum { PONG_RIVAL_COUNT = PONG_RIVAL_END - PONG_BLIP };

/* In the order of enum pong_rival. */
extern const struct game_rival pong_rivals[PONG_RIVAL_COUNT];

#endif
