/* An error in a warrior, as the screens show it. */
#ifndef GAMES_JOUST_UI_SOURCE_ERROR_VIEW_H
#define GAMES_JOUST_UI_SOURCE_ERROR_VIEW_H

#include "core/ui/ui.h"
#include "games/joust/engine/diagnostic.h"

/* "2:7: this [ is never closed". It lasts until the screen has been drawn. */
const char *error_view_summary(struct ui *ui, const struct diagnostic *diagnostic);

/* Adds the summary to a column, and under it its line with an arrow at the place. */
void error_view_add(struct ui *ui, const struct diagnostic *error);

#endif
