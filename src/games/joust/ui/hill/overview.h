/* A map of a whole matrix, for one that scrolls. */
#ifndef GAMES_JOUST_UI_HILL_OVERVIEW_H
#define GAMES_JOUST_UI_HILL_OVERVIEW_H

#include "games/joust/ui/hill/matrix.h"

/* Its picture, for the caller to free. It visits every pair, so make it in the background. */
struct canvas overview_make(const struct matrix *matrix);

/* Adds it in that box, as "overview". It frames the part in view, which can be dragged. */
void overview_add(struct ui *ui, struct ui_box box, struct matrix *matrix,
                  const struct canvas *picture);

#endif
