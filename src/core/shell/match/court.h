/* A page that a game's picture fills, with its scenery running on behind all else. Whatever goes
 * with the picture stands beside it or below it, and never over it. */
#ifndef CORE_SHELL_MATCH_COURT_H
#define CORE_SHELL_MATCH_COURT_H

#include "core/shell/match/match_view.h"

/* Begins such a page. */
void court_begin(struct ui *ui, struct ui_page page);

/* What goes with the picture needs one of these, in the canvas's pixels. */
struct court_needs {
    int side;     /* On each side. */
    int strip;    /* Below. */
    int taken;    /* The height that the rest of the page has in either case. */
    int squeezed; /* If not 0, what will do on each side for the sake of whole pixels. */
};

/* The width for each side, or 0 if the strip would leave the picture larger. */
int court_side_width(const struct ui *ui, const struct match_view *view, struct court_needs needs);

#endif
