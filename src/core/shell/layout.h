/* Where things stand in the launcher. */
#ifndef CORE_SHELL_LAYOUT_H
#define CORE_SHELL_LAYOUT_H

#include "core/game/view.h"
#include "core/ui/theme.h"

/* A column of words, and a picture beside it. */
enum { LAYOUT_COLUMN_WIDTH = 216 };

#define LAYOUT_COLUMN \
    ((struct rect){THEME_MARGIN, THEME_MARGIN, LAYOUT_COLUMN_WIDTH, VIEW_MAX_HEIGHT})
#define LAYOUT_PICTURE                                                   \
    ((struct rect){LAYOUT_COLUMN_WIDTH + 2 * THEME_MARGIN, THEME_MARGIN, \
                   SCREEN_WIDTH - LAYOUT_COLUMN_WIDTH - 3 * THEME_MARGIN, VIEW_MAX_HEIGHT})

#endif
