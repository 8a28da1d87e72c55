/* The workshop, for the other study screens to open. */
#ifndef GAMES_JOUST_UI_STUDY_WORKSHOP_WORKSHOP_H
#define GAMES_JOUST_UI_STUDY_WORKSHOP_WORKSHOP_H

#include "core/scene/scene.h"
#include "games/joust/engine/warrior.h"

enum { WORKSHOP_NO_GOAL = -1 };

/* On a copy of a bundled warrior, under its rules. `goal` is a number of wins to beat. */
struct scene *workshop_on_copy(struct host *host, const struct warrior *warrior, int goal);

#endif
