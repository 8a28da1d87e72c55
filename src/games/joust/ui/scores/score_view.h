/* Scores, names and results, as every screen shows them. */
#ifndef GAMES_JOUST_UI_SCORES_SCORE_VIEW_H
#define GAMES_JOUST_UI_SCORES_SCORE_VIEW_H

#include "core/job/job.h"
#include "core/text/text.h"
#include "games/joust/engine/rules.h"

struct score_text {
    char text[128];
};

/* "209", "-3.25" or "47.88". */
struct score_text score_view_number(double score, enum ranking_method method);

/* "3rd", and "3rd of 16". */
struct score_text score_view_ordinal(size_t rank);
struct score_text score_view_place(size_t rank, size_t count);

/* "+12", "-3" or "0". */
struct score_text score_view_signed(int value);

/* "sieve" or "kettle" after the length, as in "17 cells, kettle", if the plan has both. */
struct score_text score_view_charge(const struct joust_plan *plan, int charge);

/* A name cut to that many characters, at most 31. It loses its middle, and as little as it can of
 * what follows its first dot, since hills name their files "author.warrior". */
struct score_text score_view_short_name(const char *name, int cells);

/* The left side's wins less the right's. */
int score_view_margin(const struct joust_result *result);

/* That side's colour, or grey for a draw. */
uint32_t score_view_winner_colour(enum joust_side winner);

/* In the side's colour, along the area's top: large if it fits, and otherwise small. */
void score_view_draw_name(struct canvas *canvas, struct rect area, enum text_align align,
                          enum joust_side side, const char *name);

/* A block for each charge, centred in the area. Kettle charges get a row of their own. */
void score_view_draw_strip(struct canvas *canvas, struct rect area,
                           const struct joust_result *result, const struct joust_plan *plan);

/* Where that strip has a charge's block. */
struct rect score_view_block(struct rect area, const struct joust_plan *plan, int charge);

/* The charge whose block is at that point, or -1. */
int score_view_charge_at(struct rect area, const struct joust_plan *plan, int x, int y);

/* A small window in the middle of the screen, for an overlay that waits for a job. */
void score_view_draw_wait(struct canvas *canvas, const char *title, struct job_progress progress);

/* The first charge that a side won, or else 0. */
int score_view_first_win(const struct joust_result *result, const struct joust_plan *plan,
                         enum joust_side side);

#endif
