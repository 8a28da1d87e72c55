#include "games/joust/ui/scores/score_view.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/ui/commands.h"
#include "core/ui/widgets.h"
#include "games/joust/ui/art/livery.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_NAME_CELLS = 8, UNLIT_PERCENT = 22 };

/* Words */

struct score_text score_view_number(double score, enum ranking_method method)
{
    struct score_text out;
    snprintf(out.text, sizeof out.text, "%.*f", method == RANKING_WINS ? 0 : 2, score);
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

void score_view_add_name(struct ui *ui, const char *name, struct text_style style)
{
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

/* The strip */

struct rect score_view_block(struct rect area, const struct joust_plan *plan, int charge)
{
    const int rows = score_view_has_kettle(plan) ? 2 : 1;
    const int columns = int_max(1, plan->count / rows);
    const int width = area.w / columns;
    const int height = (area.h + 1) / rows;
    const int left = area.x + (area.w + 1 - width * columns) / 2;
    return (struct rect){left + charge % columns * width, area.y + charge / columns * height,
                         width - 1, height - 1};
}

int score_view_charge_at(struct rect area, const struct joust_plan *plan, int x, int y)
{
    for (int charge = 0; charge < plan->count; charge++) {
        const struct rect block = score_view_block(area, plan, charge);
        if (rect_contains((struct rect){block.x, block.y, block.w + 1, block.h + 1}, x, y)) {
            return charge;
        }
    }
    return -1;
}

static void draw_strip(struct canvas *canvas, struct rect area, const struct joust_result *result,
                       const struct joust_plan *plan)
{
    for (int i = 0; i < plan->count; i++) {
        const enum joust_side winner = joust_result_charge(result, i);
        const uint32_t colour = score_view_winner_colour(winner);
        const struct rect block = score_view_block(area, plan, i);
        const int lit = winner == JOUST_NEITHER ? 0 : (2 * block.h + 1) / 3;
        canvas_fill(canvas, block, canvas_mix(THEME_PANEL, colour, UNLIT_PERCENT));
        canvas_fill(canvas,
                    (struct rect){block.x, block.y + (winner == JOUST_RIGHT ? block.h - lit : 0),
                                  block.w, lit},
                    colour);
    }
}

struct strip {
    struct joust_result result;
    const struct joust_plan *plan;
};

/* Within its box, which a finger's needs may have made much taller. */
static struct rect strip_area(struct rect box, struct ui_room room)
{
    return rect_inset(rect_centred(box, box.w, int_min(box.h, 2 * text_cell_height(room.text))), 1);
}

static void paint_strip(const void *context, const struct ui_place *place)
{
    const struct strip *strip = context;
    const struct rect area = strip_area(place->rect, place->room);
    const struct rect blocks =
        rect_union(score_view_block(area, strip->plan, 0),
                   score_view_block(area, strip->plan, strip->plan->count - 1));
    canvas_fill(place->canvas, rect_inset(blocks, -1), THEME_SHADOW);
    draw_strip(place->canvas, area, &strip->result, strip->plan);
    if (place->index >= 0) {
        canvas_outline(place->canvas,
                       rect_inset(score_view_block(area, strip->plan, place->index), -1),
                       THEME_TEXT);
    }
}

struct ui_box score_view_strip_box(struct ui *ui, const struct joust_result *result,
                                   const struct joust_plan *plan, int picked)
{
    const struct strip strip = {*result, plan};
    return (struct ui_box){.height = ui_lines(ui, 1),
                           .paint = paint_strip,
                           .context = ui_keep(ui, &strip, sizeof strip),
                           .index = picked};
}

int score_view_add_strip(struct ui *ui, const char *id, const struct joust_result *result,
                         const struct joust_plan *plan, int picked)
{
    struct ui_box box = score_view_strip_box(ui, result, plan, picked);
    box.id = id;
    box.height += ui_room(ui).low ? 0 : box.height / 2;
    const struct ui_event event = ui_custom(ui, box, (struct ui_control){.pointer_only = true});
    if (!event.chosen) {
        return -1;
    }
    /* A finger is wider than a block, so it gets the nearest. */
    const struct rect area = strip_area(event.rect, ui_room(ui));
    const struct rect first = score_view_block(area, plan, 0);
    const struct rect last = score_view_block(area, plan, plan->count - 1);
    return score_view_charge_at(area, plan, int_clamp(event.x, first.x, last.x),
                                int_clamp(event.y, first.y, last.y));
}

bool score_view_add_wait(struct ui *ui, const char *title, struct job_progress progress)
{
    ui_modal(ui, (struct ui_dialog){.title = title});
    ui_progress(ui, (int64_t)progress.done, (int64_t)progress.total, THEME_FIRST);
    const bool cancelled = ui_action(ui, "back", ACTION_BACK, _("Cancel"));
    ui_end(ui);
    return cancelled;
}
