/* Scores, names and results, as every screen shows them. Words are in the player's language. */
#ifndef GAMES_JOUST_UI_SCORES_SCORE_VIEW_H
#define GAMES_JOUST_UI_SCORES_SCORE_VIEW_H

#include "core/job/job.h"
#include "core/ui/ui.h"
#include "games/joust/engine/rules.h"

struct score_text {
    char text[256];
};

/* "209", "-3.25" or "47.88". */
struct score_text score_view_number(double score, enum ranking_method method);

/* "3rd", and "3rd of 16". */
struct score_text score_view_ordinal(size_t rank);
struct score_text score_view_place(size_t rank, size_t count);

/* "+12", "-3" or "0". */
struct score_text score_view_signed(int value);

/* "markov", and "classic rules". */
const char *score_view_ranking(enum ranking_method method);
const char *score_view_rules(const struct joust_rules *rules);

/* Whether the plan has kettle charges as well as sieve. */
bool score_view_has_kettle(const struct joust_plan *plan);

/* "sieve" or "kettle" after the length, as in "17 cells, kettle", if the plan has both. */
struct score_text score_view_charge(const struct joust_plan *plan, int charge);

/* A name cut to that many cells. It loses its middle, and as little as it can of what follows its
 * first dot, since hills name their files "author.warrior". */
struct score_text score_view_short_name(const char *name, int cells);

/* Adds a name that takes the room that there is, and is shortened to it in that way. */
void score_view_add_name(struct ui *ui, const char *name, struct text_style style);

/* The left side's wins less the right's. */
int score_view_margin(const struct joust_result *result);

/* The first charge that a side won, or else 0. */
int score_view_first_win(const struct joust_result *result, const struct joust_plan *plan,
                         enum joust_side side);

/* That side's colour, or grey for a draw. */
uint32_t score_view_winner_colour(enum joust_side winner);

/* In that colour, for a chart, and in that side's livery. */
void score_view_fill(struct canvas *canvas, struct rect rect, enum joust_side winner);

/* Adds "3 won, 1 lost, 0 drawn", by winner, as the key to such a chart. */
void score_view_add_tally(struct ui *ui, const uint32_t by_winner[JOUST_NEITHER + 1]);

/* A box that draws a strip of blocks, one for each charge, with a frame round the picked one unless
 * that is -1. Kettle charges get a row of their own. A block is lit from the top if the left side
 * won, from the foot if the right did, and not at all if it was drawn. */
struct ui_box score_view_strip_box(struct ui *ui, const struct joust_result *result,
                                   const struct joust_plan *plan, int picked);

/* Where a strip in that area has a charge's block; and the charge whose block is at a point, or -1.
 */
struct rect score_view_block(struct rect area, const struct joust_plan *plan, int charge);
int score_view_charge_at(struct rect area, const struct joust_plan *plan, int x, int y);

/* Adds a strip as a target for the mouse or a finger. Returns the charge that they choose, or -1.
 */
int score_view_add_strip(struct ui *ui, const char *id, const struct joust_result *result,
                         const struct joust_plan *plan, int picked);

/* The whole of a dialog that waits for a job. Returns whether it is cancelled. */
bool score_view_add_wait(struct ui *ui, const char *title, struct job_progress progress);

#endif
