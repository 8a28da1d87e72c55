/* The overlay that lists the files that a hill left out: first those with an error, which can be
 * opened to be fixed, and then those that are plainly no warriors. */
#ifndef GAMES_JOUST_UI_HILL_LEFT_OUT_H
#define GAMES_JOUST_UI_HILL_LEFT_OUT_H

#include "core/scene/scene.h"
#include "games/joust/hill/roster.h"

size_t left_out_count(const struct roster *roster);

/* Borrows the roster, which must have left something out. Sets `*edited` on opening the workshop.
 */
struct scene *left_out_open(struct services *services, const struct roster *roster, bool *edited);

/* Adds to a row the file's name and, where there is room, why it was left out. */
void left_out_add_line(struct ui *ui, const struct roster *roster, int index);

#endif
