/* Each player's award, as the results show it. */
#ifndef CORE_SHELL_MATCH_AWARD_CARDS_H
#define CORE_SHELL_MATCH_AWARD_CARDS_H

#include "core/shell/match/live_match.h"

/* The match has been concluded. Training has none, nor has a game that keeps no figures. */
bool award_cards_are_due(const struct live_match *live);

/* A grid, `ticks` after it appeared. */
void award_cards_add(struct ui *ui, const struct live_match *live, int ticks);

#endif
