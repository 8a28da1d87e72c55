/* The bar charts of a warrior's profile. Each fills a panel. */
#ifndef GAMES_JOUST_UI_PROFILE_CHARTS_H
#define GAMES_JOUST_UI_PROFILE_CHARTS_H

#include "core/gfx/canvas.h"
#include "games/joust/analysis/profiler.h"

/* The charges won, drawn and lost on each length of tape, for each polarity. */
void charts_draw_lengths(struct canvas *canvas, struct rect panel, const struct hill *hill,
                         size_t warrior);

/* How many cycles its charges last, and how the lost ones end. */
void charts_draw_durations(struct canvas *canvas, struct rect panel, const struct profile *profile);

#endif
