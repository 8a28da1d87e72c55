/* The Hill screen's pictures of the tournament ground. Each is added in the box that is given. */
#ifndef GAMES_JOUST_UI_HILL_GROUND_H
#define GAMES_JOUST_UI_HILL_GROUND_H

#include "core/ui/ui.h"
#include "games/joust/ui/art/tableau.h"

/* Both knights, as a match with that winner has left them. */
void ground_add_pair(struct ui *ui, struct ui_box box, const struct tableau *tableau,
                     enum joust_side winner);

enum { GROUND_MIDDLE = 50 };

/* One knight, so many percent of the way across. */
void ground_add_rider(struct ui *ui, struct ui_box box, const struct tableau *tableau,
                      enum knight_pose pose, int ridden);

#endif
