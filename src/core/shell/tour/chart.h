/* The tour's map: the coast, with each stop's landmark, the way between them, and the traveller. */
#ifndef CORE_SHELL_TOUR_CHART_H
#define CORE_SHELL_TOUR_CHART_H

#include "core/shell/tour/route.h"

/* Set `services` and `route` in a zeroed one, and release it with tour_chart_free. */
struct tour_chart {
    struct services *services;
    const struct route *route;
    int selected; /* A stop. The traveller goes as near to it as is open. */

    /* In hundredths of a stop along the route. */
    int traveller;
    int camera;
    int ticks;
    struct coast coast; /* Made when it is first shown, and again when the window turns. */
};

void tour_chart_free(struct tour_chart *chart);

/* Selects a stop, and is there at once. */
void tour_chart_jump(struct tour_chart *chart, int stop);

void tour_chart_update(struct tour_chart *chart);

/* A control with the id "map", which changes the selection. Returns whether that stop is chosen: by
 * A, or by pointing at it a second time. */
bool tour_chart_add(struct ui *ui, struct tour_chart *chart, struct portrait_subject traveller);

#endif
