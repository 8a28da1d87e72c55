/* An error in a warrior, as the screens show it. */
#ifndef GAMES_JOUST_UI_SOURCE_ERROR_VIEW_H
#define GAMES_JOUST_UI_SOURCE_ERROR_VIEW_H

#include "core/text/text.h"
#include "games/joust/engine/diagnostic.h"

enum { ERROR_VIEW_HEIGHT = 2 * (FONT_SMALL_HEIGHT + FONT_LARGE_HEIGHT) };

struct error_summary {
    char text[DIAGNOSTIC_MESSAGE_SIZE + sizeof "16777216:16777216: warning: "];
};

/* "2:7: this [ is never closed". */
struct error_summary error_summary(const struct diagnostic *diagnostic);

/* The summary, and then its line with an arrow at the place, in ERROR_VIEW_HEIGHT or more.
 */
void error_view_draw(struct canvas *canvas, struct rect area, const struct diagnostic *error);

#endif
