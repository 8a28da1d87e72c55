/* Scores, names and results, as every screen shows them. */
#ifndef GAMES_JOUST_UI_PARTS_FIGURES_H
#define GAMES_JOUST_UI_PARTS_FIGURES_H

#include "core/gfx/text.h"
#include "games/joust/engine/rules.h"

struct figures_text {
    char text[32];
};

/* "209", "-3.25" or "47.88". */
struct figures_text figures_score(double score, enum ranking_method method);

/* "3rd of 16". */
struct figures_text figures_place(size_t rank, size_t count);

/* That side's colour, or grey for a draw. */
uint32_t figures_winner_colour(enum joust_side winner);

/* In the side's colour, along the area's top: large if it fits, and otherwise small. */
void figures_draw_name(struct canvas *canvas, struct rect area, enum text_align align,
                       enum joust_side side, const char *name);

/* For `shown` of `total` rows, from `top`. It draws nothing if they all fit. */
void figures_draw_scroll_bar(struct canvas *canvas, struct rect bar, int top, int shown, int total);

/* A block for each charge, centred in the area. Kettle charges get a row of their own. */
void figures_draw_strip(struct canvas *canvas, struct rect area, const struct joust_result *result,
                        const struct joust_plan *plan);

/* The first charge that a side won, or else 0. */
int figures_first_win(const struct joust_result *result, const struct joust_plan *plan,
                      enum joust_side side);

#endif
