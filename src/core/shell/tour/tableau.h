/* Characters on a shore, with a stop's landmark behind them: the picture for a meeting, and by
 * night for the tour's end. */
#ifndef CORE_SHELL_TOUR_TABLEAU_H
#define CORE_SHELL_TOUR_TABLEAU_H

#include "core/shell/tour/route.h"

enum { TABLEAU_MOST_FIGURES = COAST_BERTHS + 2 };

struct tableau_figure {
    struct portrait_subject subject;
    int x;     /* Of its middle, from the picture's. */
    int raise; /* Of its feet, above the front of the shore. */
};

struct tableau {
    struct services *services;
    const struct route_stop *at;
    int ticks;
    bool festive; /* Night, with fireworks, a stand for those who are raised, and the cup. */
    struct tableau_figure figures[TABLEAU_MOST_FIGURES]; /* From the back to the front. */
    int count;
};

/* It takes what room is left, and has the screen's stage. */
void tableau_add(struct ui *ui, struct tableau tableau);

#endif
