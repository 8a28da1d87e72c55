/* An error in a warrior, as the screens show it. */
#ifndef GAMES_JOUST_UI_SOURCE_ERROR_VIEW_H
#define GAMES_JOUST_UI_SOURCE_ERROR_VIEW_H

#include "core/ui/ui.h"
#include "games/joust/engine/diagnostic.h"

/* "2:7: this [ is never closed". It lasts until the screen has been drawn. */
const char *error_view_summary(struct ui *ui, const struct diagnostic *diagnostic);

/* Adds the summary to a column, and under it its line with an arrow at the place. */
void error_view_add(struct ui *ui, const struct diagnostic *error);

/* For screens that are not on the toolkit yet. */
enum { ERROR_VIEW_HEIGHT = 2 * (FONT_SMALL_HEIGHT + FONT_LARGE_HEIGHT) };
struct error_summary {
    char text[DIAGNOSTIC_MESSAGE_SIZE + sizeof "16777216:16777216: warning: "];
};
struct error_summary error_summary(const struct diagnostic *diagnostic);
void error_view_draw(struct canvas *canvas, struct rect area, const struct diagnostic *error);

#endif
