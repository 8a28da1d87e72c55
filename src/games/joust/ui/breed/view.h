/* The look of the breed screen, and where its parts lie. */
#ifndef GAMES_JOUST_UI_BREED_VIEW_H
#define GAMES_JOUST_UI_BREED_VIEW_H

#include "games/joust/ui/breed/state.h"

void breed_view_draw(const struct scene *scene, struct screen *frame);

struct rect breed_view_field_area(void);
struct rect breed_view_menu_area(void);
struct rect breed_view_source_area(void);

#endif
