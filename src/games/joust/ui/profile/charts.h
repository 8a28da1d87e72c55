/* The bar charts of a warrior's profile. Each is added to a column, and grows. */
#ifndef GAMES_JOUST_UI_PROFILE_CHARTS_H
#define GAMES_JOUST_UI_PROFILE_CHARTS_H

#include "core/ui/ui.h"
#include "games/joust/hill/profiler.h"

/* The charges won, drawn and lost on each length of tape, for each polarity. */
void charts_add_lengths(struct ui *ui, const struct hill *hill, size_t warrior);

/* How many cycles its charges last, and how the lost ones end. */
void charts_add_durations(struct ui *ui, const struct profile_counts *counts);

#endif
