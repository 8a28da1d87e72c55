/* A game's title picture, with the characters that a plan has. */
#ifndef CORE_SHELL_TITLE_SPLASH_H
#define CORE_SHELL_TITLE_SPLASH_H

#include "core/shell/match/match_view.h"
#include "core/shell/match/plan.h"

/* It takes the room that is left, and is shown as it is `ticks` after it appeared. */
void splash_add(struct ui *ui, const struct match_view *view, const struct match_plan *plan,
                int ticks);

#endif
