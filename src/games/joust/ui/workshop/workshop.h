/* The workshop: the screen on which a warrior is written, and scored on the chosen hill while it is
 * typed. */
#ifndef GAMES_JOUST_UI_WORKSHOP_WORKSHOP_H
#define GAMES_JOUST_UI_WORKSHOP_WORKSHOP_H

#include "core/scene/scene.h"
#include "games/joust/ui/workshop/scoring.h"

/* On the file at `path`. If that is NULL it offers any unsaved draft, or starts a new warrior. What
 * cannot be read is reported on the screen itself. */
struct scene *workshop_open(struct services *services, const char *path);

/* On a copy of a bundled warrior. */
struct scene *workshop_open_copy(struct services *services, const struct warrior *warrior);

/* On a warrior from the breeder, as unsaved text. */
struct scene *workshop_open_bred(struct services *services, const struct warrior *warrior);

/* On a copy of a lesson's warrior, under its rules and against the goal's opponents. */
struct scene *workshop_open_lesson(struct services *services, const struct warrior *warrior,
                                   struct scoring_goal goal);

#endif
