/* The look of the workshop, and where its parts lie. */
#ifndef GAMES_JOUST_UI_WORKSHOP_VIEW_H
#define GAMES_JOUST_UI_WORKSHOP_VIEW_H

#include "games/joust/ui/workshop/state.h"

/* Places the pane, the palette and the list of matches. */
void workshop_view_lay_out(struct workshop *workshop);

void workshop_view_draw(const struct scene *scene, struct screen *screen);

/* Where the hill's name is. */
struct rect workshop_view_hill_area(void);

/* Where the line about errors and warnings is. */
struct rect workshop_view_status_area(void);

/* The error, or else the warning nearest after the cursor, or NULL; and its place in the text. */
const struct diagnostic *workshop_view_problem(const struct workshop *workshop, size_t *offset);

#endif
