/* How a tournament stands, as parts of a screen. Each is a panel. */
#ifndef CORE_SHELL_TOURNAMENT_STANDINGS_H
#define CORE_SHELL_TOURNAMENT_STANDINGS_H

#include "core/shell/tournament/saved_tournament.h"

/* A knockout's rounds: a tree where there is room, and otherwise one under another. */
void standings_add_bracket(struct ui *ui, const struct saved_tournament *tournament);

/* A row for each entrant, the best first. */
void standings_add_table(struct ui *ui, const struct saved_tournament *tournament, int grow);

/* Every match, in a list that keeps `*selected` in view. */
void standings_add_matches(struct ui *ui, const struct saved_tournament *tournament, int *selected);

/* "Final", and so on, for a match of a knockout. */
const char *standings_name_stage(const struct schedule *schedule,
                                 const struct schedule_match *match);

#endif
