/* The look of the hill screen, and where its parts lie. */
#ifndef GAMES_JOUST_UI_HILL_VIEW_H
#define GAMES_JOUST_UI_HILL_VIEW_H

#include "games/joust/ui/hill/state.h"

void hill_view_draw(const struct scene *scene, struct screen *screen);

struct rect hill_view_matrix_area(void);
struct rect hill_view_overview_area(void);
struct rect hill_view_source_area(void);
struct rect hill_view_footer_area(void);
struct rect hill_view_strip_area(void);
struct rect hill_view_tabs_area(void);

#endif
