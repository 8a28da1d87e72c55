/* Characters on a shore, with a stop's landmark behind them: the picture for a meeting, and by
 * night for the tour's end. */
#ifndef CORE_SHELL_TOUR_TABLEAU_H
#define CORE_SHELL_TOUR_TABLEAU_H

#include "core/shell/tour/route.h"

enum { TABLEAU_MOST_FIGURES = COAST_BERTHS + 1, TABLEAU_PITCH = 36 };

struct tableau_figure {
    struct portrait_subject subject;
    int x;    /* Of its middle, from the picture's. */
    int tier; /* Of the stand, or 0 for the shore. */
};

struct tableau {
    struct services *services;
    const struct route_stop *at;
    int ticks;
    /* If not 0, it is night, with fireworks, the cup, and a stand of so many tiers and places. */
    int tiers;
    int places;
    struct tableau_figure figures[TABLEAU_MOST_FIGURES]; /* From the back to the front. */
    int count;
};

/* It takes what room is left, and has the screen's stage. */
void tableau_add(struct ui *ui, struct tableau tableau);

#endif
