/* A visit to one stop of the tour: the rivals' entrance, the match, their parting words and, after
 * the last, the ending. */
#ifndef CORE_SHELL_TOUR_VISIT_H
#define CORE_SHELL_TOUR_VISIT_H

#include "core/shell/tour/route.h"
#include "core/shell/tour/traveller.h"

/* What its screens share. */
struct tour_visit {
    struct traveller *traveller;
    struct route_stop at; /* As it was before the match. */
    const struct asset *music;
    bool begins; /* The entrance's answer. */
    bool won;
};

/* A flow. It borrows the traveller. */
struct scene *tour_visit_new(struct traveller *traveller, struct route_stop at,
                             const struct asset *music);

/* The stop's match, with any friend as the partner. */
struct match_plan tour_visit_plan(const struct tour_visit *visit);

/* The entrance or, once the match is won, the parting. It borrows the visit. */
struct scene *tour_meeting_new(struct tour_visit *visit);

/* What one of the stop's rivals says, under its name. */
void tour_meeting_add_line(struct ui *ui, const char *name, const char *line, enum ui_size size);

struct scene *tour_ending_new(const struct traveller *traveller);

#endif
