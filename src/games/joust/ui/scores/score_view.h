/* Scores, names and results, as every screen shows them. Words are in the player's language. */
#ifndef GAMES_JOUST_UI_SCORES_SCORE_VIEW_H
#define GAMES_JOUST_UI_SCORES_SCORE_VIEW_H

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

/* "↑12" or "↓0.25", or nothing if it is too small to show; and the colour for that. */
struct score_text score_view_change(double change, enum ranking_method method);
uint32_t score_view_change_colour(double change);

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
void score_view_add_name(struct ui *ui, const char *name, uint32_t colour, enum ui_size size);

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

#endif
