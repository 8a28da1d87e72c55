/* The look of the hill screen, and where its parts lie. */
#ifndef GAMES_JOUST_UI_HILL_BOARD_H
#define GAMES_JOUST_UI_HILL_BOARD_H

#include "games/joust/ui/hill/state.h"

void board_draw(const struct scene *scene, struct screen *screen);

struct rect board_matrix_area(void);
struct rect board_overview_area(void);
struct rect board_listing_area(void);
struct rect board_footer_area(void);
struct rect board_tab_area(const struct hill_screen *screen, enum source source);

#endif
