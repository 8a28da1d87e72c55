#include "games/joust/ui/scores/score_view.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "games/joust/ui/art/livery.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_NAME_CELLS = 8 };

/* Words */

static int decimals_of(enum ranking_method method)
{
    return method == RANKING_WINS ? 0 : 2;
}

struct score_text score_view_number(double score, enum ranking_method method)
{
    struct score_text out;
    snprintf(out.text, sizeof out.text, "%.*f", decimals_of(method), score);
    return out;
}

struct score_text score_view_ordinal(size_t rank)
{
    const size_t digit = rank % 100 / 10 == 1 ? 0 : rank % 10;
    struct score_text out;
    /* Translators: a place in a ranking. The four endings are English's; yours may be all alike. */
    snprintf(out.text, sizeof out.text,
             digit == 1   ? _("%zust")
             : digit == 2 ? _("%zund")
             : digit == 3 ? _("%zurd")
                          : _("%zuth"),
             rank);
    return out;
}

struct score_text score_view_place(size_t rank, size_t count)
{
    struct score_text out;
    /* Translators: as in "3rd of 16". */
    snprintf(out.text, sizeof out.text, C_("a place", "%s of %zu"), score_view_ordinal(rank).text,
             count);
    return out;
}

struct score_text score_view_signed(int value)
{
    struct score_text out;
    snprintf(out.text, sizeof out.text, value > 0 ? "+%d" : "%d", value);
    return out;
}

struct score_text score_view_change(double change, enum ranking_method method)
{
    const double least = 0.005; /* Less would show as 0.00. */
    struct score_text out = {""};
    if (fabs(change) >= least) {
        snprintf(out.text, sizeof out.text, "%s%.*f", change > 0 ? TEXT_UP : TEXT_DOWN,
                 decimals_of(method), fabs(change));
    }
    return out;
}

uint32_t score_view_change_colour(double change)
{
    return change > 0 ? THEME_GOOD : THEME_BAD;
}

const char *score_view_ranking(enum ranking_method method)
{
    static const char *const labels[RANKING_METHOD_COUNT] = {
        [RANKING_WINS] = NC_("a ranking", "wins"),
        [RANKING_POINTS] = NC_("a ranking", "points"),
        [RANKING_MARKOV] = NC_("a ranking", "markov"),
        [RANKING_TRADITIONAL] = NC_("a ranking", "traditional"),
        [RANKING_ITERATED] = NC_("a ranking", "iterated"),
    };
    return _(labels[method]);
}

const char *score_view_rules(const struct joust_rules *rules)
{
    return rules->set == JOUST_CLASSIC ? _("classic rules") : _("modern rules");
}

bool score_view_has_kettle(const struct joust_plan *plan)
{
    return plan->charges[plan->count - 1].kettle;
}

struct score_text score_view_charge(const struct joust_plan *plan, int charge)
{
    const int length = plan->charges[charge].length;
    struct score_text out;
    snprintf(out.text, sizeof out.text,
             !score_view_has_kettle(plan)   ? P_("%d cell", "%d cells", length)
             : plan->charges[charge].kettle ? P_("%d cell, kettle", "%d cells, kettle", length)
                                            : P_("%d cell, sieve", "%d cells, sieve", length),
             length);
    return out;
}

/* Names */

struct score_text score_view_short_name(const char *name, int cells)
{
    struct score_text out;
    const size_t size = strlen(name);
    if (utf8_cells(name, size) <= cells) {
        utf8_copy(out.text, sizeof out.text, name);
        return out;
    }
    const int kept = int_max(0, cells - 1);
    const char *dot = strchr(name, '.');
    const int ending = dot != NULL ? int_min(utf8_cells(dot + 1, strlen(dot + 1)), kept) : kept / 2;
    const char *tail = name + utf8_tail(name, size, ending);
    const size_t head = utf8_head(name, size, kept - utf8_cells(tail, strlen(tail)));
    char *joined = memory_printf("%.*s" TEXT_ELLIPSIS "%s", (int)head, name, tail);
    utf8_copy(out.text, sizeof out.text, joined);
    free(joined);
    return out;
}

struct name {
    const char *text;
    struct text_style style;
};

static void paint_name(const void *context, const struct ui_place *place)
{
    const struct name *name = context;
    struct text_style style = name->style;
    if (text_width(style, name->text) > place->rect.w) {
        style = place->room.text;
    }
    /* On the bar of the focus, all text has the one colour that shows there. */
    style.colour =
        place->room.text.colour != THEME_TEXT ? place->room.text.colour : name->style.colour;
    text_draw(place->canvas, place->rect.x,
              place->rect.y + (place->rect.h - text_cell_height(style)) / 2, style,
              score_view_short_name(name->text, place->rect.w / text_cell_width(style)).text);
}

void score_view_add_name(struct ui *ui, const char *name, uint32_t colour, enum ui_size size)
{
    struct text_style style = size == UI_PLAIN ? ui_room(ui).text : ui_room(ui).heading;
    style.colour = colour;

    const struct name kept = {ui_format(ui, "%s", name), style};
    ui_picture(ui, (struct ui_box){.width = ui_cells(ui, LEAST_NAME_CELLS),
                                   .height = text_cell_height(style),
                                   .grow = 2,
                                   .paint = paint_name,
                                   .context = ui_keep(ui, &kept, sizeof kept),
                                   .words = kept.text});
}

/* Results */

int score_view_margin(const struct joust_result *result)
{
    return joust_result_wins(result, JOUST_LEFT) - joust_result_wins(result, JOUST_RIGHT);
}

int score_view_first_win(const struct joust_result *result, const struct joust_plan *plan,
                         enum joust_side side)
{
    for (int i = 0; i < plan->count; i++) {
        if (joust_result_charge(result, i) == side) {
            return i;
        }
    }
    return 0;
}

uint32_t score_view_winner_colour(enum joust_side winner)
{
    return winner == JOUST_NEITHER ? THEME_DIM : theme_side_colour((int)winner);
}

void score_view_fill(struct canvas *canvas, struct rect rect, enum joust_side winner)
{
    livery_fill(canvas, rect, winner,
                winner == JOUST_NEITHER ? THEME_EDGE : score_view_winner_colour(winner));
}

static void paint_swatch(const void *context, const struct ui_place *place)
{
    (void)context;
    const int side = place->rect.w;
    score_view_fill(place->canvas, rect_centred(place->rect, side, side),
                    (enum joust_side)place->index);
}

void score_view_add_tally(struct ui *ui, const uint32_t by_winner[JOUST_NEITHER + 1])
{
    const unsigned won = by_winner[JOUST_LEFT];
    const unsigned lost = by_winner[JOUST_RIGHT];
    const unsigned drawn = by_winner[JOUST_NEITHER];
    const char *const words[] = {
        [JOUST_LEFT] = ui_format(ui, P_("%u won", "%u won", won), won),
        [JOUST_RIGHT] = ui_format(ui, P_("%u lost", "%u lost", lost), lost),
        [JOUST_NEITHER] = ui_format(ui, P_("%u drawn", "%u drawn", drawn), drawn),
    };
    ui_flow(ui, (struct ui_box){0});
    for (enum joust_side winner = JOUST_LEFT; winner <= JOUST_NEITHER; winner++) {
        ui_row(ui, (struct ui_box){0});
        ui_picture(ui, (struct ui_box){.width = ui_cells(ui, 1) + 1,
                                       .paint = paint_swatch,
                                       .index = (int)winner});
        ui_text(ui, UI_IN(score_view_winner_colour(winner)), words[winner]);
        ui_picture(ui, (struct ui_box){0});
        ui_end(ui);
    }
    ui_end(ui);
}
