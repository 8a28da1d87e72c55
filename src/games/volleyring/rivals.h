/* The rivals as a player meets them: who each is, where it plays and what it says. How each plays
 * is in rules/style.c. */
#ifndef GAMES_VOLLEYRING_RIVALS_H
#define GAMES_VOLLEYRING_RIVALS_H

#include "core/game/game.h"
#include "games/volleyring/rules/style.h"

enum { VOLLEY_RIVAL_COUNT = VOLLEY_RIVAL_END - VOLLEY_DABBLE };

/* In the order of enum volley_rival. In Relaxed only the level counts. */
extern const struct game_rival volley_rivals[VOLLEY_RIVAL_COUNT];

#endif
