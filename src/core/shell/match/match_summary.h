/* A finished match in words and figures, as its results show it. */
#ifndef CORE_SHELL_MATCH_MATCH_SUMMARY_H
#define CORE_SHELL_MATCH_MATCH_SUMMARY_H

#include "core/shell/match/live_match.h"

/* The winner's, for a dark plate. */
uint32_t match_summary_colour(const struct live_match *live);

/* Who won, by what, and any record. `wins` counts this match and the rematches before it. */
void match_summary_add_verdict(struct ui *ui, const struct live_match *live,
                               const int wins[SIM_TEAMS]);

/* After a loss to the computer: one thing that its figures show, and what to do about it. */
void match_summary_add_tip(struct ui *ui, const struct live_match *live);

/* A table, with each team's figures on its own side. The game must keep some. */
void match_summary_add_figures(struct ui *ui, const struct live_match *live);

#endif
