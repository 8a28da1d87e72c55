/* The small cards at the sides of the court, which say who has each seat. */
#ifndef CORE_SHELL_MATCH_SEAT_CARD_H
#define CORE_SHELL_MATCH_SEAT_CARD_H

#include "core/shell/match/match_view.h"
#include "core/shell/match/plan.h"

/* A person's card lists their controls. */
void seat_card_draw_seats(struct canvas *canvas, const struct match_view *view, struct seats seats);

/* A replay's cards show what each seat holds. */
void seat_card_draw_inputs(struct canvas *canvas, const struct match_view *view);

/* A person's controls on one line, with what they do if there is room. */
void seat_card_draw_controls(struct canvas *canvas, struct rect line,
                             const struct services *services, const struct match_plan *plan,
                             int seat);

/* Says what is being shown, if it is not live play. */
void seat_card_draw_caption(struct canvas *canvas, const char *caption);

#endif
