/* Scores, names and results, as every screen shows them. */
#ifndef GAMES_JOUST_UI_SCORES_SCORE_VIEW_H
#define GAMES_JOUST_UI_SCORES_SCORE_VIEW_H

#include "core/gfx/text.h"
#include "games/joust/engine/rules.h"

struct score_text {
    char text[32];
};

/* "209", "-3.25" or "47.88". */
struct score_text score_view_number(double score, enum ranking_method method);

/* "3rd of 16". */
struct score_text score_view_place(size_t rank, size_t count);

/* That side's colour, or grey for a draw. */
uint32_t score_view_winner_colour(enum joust_side winner);

/* In the side's colour, along the area's top: large if it fits, and otherwise small. */
void score_view_draw_name(struct canvas *canvas, struct rect area, enum text_align align,
                          enum joust_side side, const char *name);

/* A block for each charge, centred in the area. Kettle charges get a row of their own. */
void score_view_draw_strip(struct canvas *canvas, struct rect area,
                           const struct joust_result *result, const struct joust_plan *plan);

/* The first charge that a side won, or else 0. */
int score_view_first_win(const struct joust_result *result, const struct joust_plan *plan,
                         enum joust_side side);

#endif
