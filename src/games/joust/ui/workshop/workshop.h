/* The workshop: the screen on which a warrior is written, and scored while it is typed. */
#ifndef GAMES_JOUST_UI_WORKSHOP_WORKSHOP_H
#define GAMES_JOUST_UI_WORKSHOP_WORKSHOP_H

#include "core/scene/scene.h"
#include "games/joust/engine/warrior.h"

enum { WORKSHOP_NO_GOAL = -1 };

/* On the file at `path`. If that is NULL it offers any unsaved draft, or starts a new warrior. What
 * cannot be read is reported on the screen itself. */
struct scene *workshop_open(struct host *host, const char *path);

/* On a copy of a bundled warrior, under its rules. `goal` is a number of wins to beat. */
struct scene *workshop_open_copy(struct host *host, const struct warrior *warrior, int goal);

#endif
