/* Where things stand on the screens that show a game. */
#ifndef CORE_SHELL_LAYOUT_H
#define CORE_SHELL_LAYOUT_H

#include "core/scene/theme.h"
#include "core/scene/view.h"

/* The launcher and the title screens: a column of words, and a picture beside it. */
enum { LAYOUT_COLUMN_WIDTH = 216 };

#define LAYOUT_COLUMN \
    ((struct rect){THEME_MARGIN, THEME_MARGIN, LAYOUT_COLUMN_WIDTH, VIEW_MAX_HEIGHT})
#define LAYOUT_PICTURE                                                   \
    ((struct rect){LAYOUT_COLUMN_WIDTH + 2 * THEME_MARGIN, THEME_MARGIN, \
                   SCREEN_WIDTH - LAYOUT_COLUMN_WIDTH - 3 * THEME_MARGIN, VIEW_MAX_HEIGHT})

/* A match: the court, with a card for each seat at its side. The court's area is wide enough for a
 * 256x192 picture at five times in a 1920x1080 window. */
enum { LAYOUT_COURT_WIDTH = 432, LAYOUT_CARD_WIDTH = 96 };

static inline struct rect layout_court(int top)
{
    return (struct rect){(SCREEN_WIDTH - LAYOUT_COURT_WIDTH) / 2, top, LAYOUT_COURT_WIDTH,
                         VIEW_MAX_HEIGHT};
}

#endif
