/* Tug of war: the smallest whole game. It proves the recipe in docs/architecture.md, since the
 * arcade hosts it with no edit in core, and it gives core's tests a simulation of their own. */
#ifndef TESTS_TUG_TUG_H
#define TESTS_TUG_TUG_H

#include "core/game/game.h"

extern const struct game tug_game;

#endif
