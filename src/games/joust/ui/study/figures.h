/* How the study screens show results. The left warrior's wins are THEME_FIRST and the right's
 * THEME_SECOND, as in the theatre. */
#ifndef GAMES_JOUST_UI_STUDY_FIGURES_H
#define GAMES_JOUST_UI_STUDY_FIGURES_H

#include "core/gfx/canvas.h"
#include "games/joust/hill/hill.h"

struct figures_text {
    char text[32];
};

/* "209", "-3.25" or "47.88". */
struct figures_text figures_score(double score, enum ranking_method method);

/* "3rd of 16". */
struct figures_text figures_place(size_t rank, size_t count);

/* The most charges that one warrior could win on the hill. */
int figures_most_wins(const struct hill *hill);

/* A block for each charge, centred in the area. Kettle charges get a row of their own. */
void figures_draw_strip(struct canvas *canvas, struct rect area, const struct joust_result *result,
                        const struct joust_plan *plan);

/* The first charge that a side won, or else 0. */
int figures_first_win(const struct joust_result *result, const struct joust_plan *plan,
                      enum joust_side side);

#endif
