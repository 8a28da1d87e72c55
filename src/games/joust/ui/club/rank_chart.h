/* Ranks over time: a column for each submission, and a line for each warrior. The picked
 * submission's challenger stands out. */
#ifndef GAMES_JOUST_UI_CLUB_RANK_CHART_H
#define GAMES_JOUST_UI_CLUB_RANK_CHART_H

#include "core/ui/ui.h"
#include "games/joust/hill/club/journal.h"

/* The journal must have entries. A click or a tap picks another. */
void rank_chart_add(struct ui *ui, const struct club_journal *journal, int *picked);

#endif
