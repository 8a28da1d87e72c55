/* Panels about the climb up a hill: who is to be beaten, and how far a search has come. */
#ifndef GAMES_JOUST_UI_BREED_CLIMB_H
#define GAMES_JOUST_UI_BREED_CLIMB_H

#include "core/ui/ui.h"
#include "games/joust/analysis/breed_run.h"

/* These add to a column. The hill's best few by name, over all its scores as bars. */
void climb_add_leaders(struct ui *ui, const struct hill *hill);

/* The rank and the score of the best so far, and the work that it has taken. */
void climb_add_rank(struct ui *ui, const struct breed_run *run);

/* The score against time, climbing past the opponents'. The run must have a best. */
void climb_add_chart(struct ui *ui, const struct breed_run *run);

#endif
