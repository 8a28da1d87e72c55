/* What is one step further than a title screen: the tour, training, how to play, and records. */
#ifndef CORE_SHELL_TITLE_MORE_H
#define CORE_SHELL_TITLE_MORE_H

#include "core/shell/match/plan.h"

/* Whoever chooses something has the name and the choices of their seat in the plan. */
struct scene *title_more_new(struct services *services, const struct match_plan *plan,
                             const struct asset *music);

#endif
