#include "games/joust/ui/scores/match_list.h"

#include "core/base/memory.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/scores/strip.h"

#include <stdlib.h>

enum { FIGURE_CELLS = 3, STRIP_COLUMNS = 21, NARROWEST_BLOCK = 3, CRAMPED_COLUMNS = 40 };

void match_list_free(struct match_list *list)
{
    free(list->opponents);
    *list = (struct match_list){0};
}

static int margin_on(const struct hill *hill, size_t warrior, size_t opponent)
{
    const struct joust_result result = hill_result(hill, warrior, opponent);
    return score_view_margin(&result);
}

/* An insertion sort, which keeps equal margins in the order of the ranking. */
static void sort_by_margin(struct match_list *list)
{
    for (int row = 1; row < list->count; row++) {
        const size_t opponent = list->opponents[row];
        const int margin = margin_on(list->hill, list->warrior, opponent);
        int place = row;
        for (;
             place > 0 && margin_on(list->hill, list->warrior, list->opponents[place - 1]) > margin;
             place--) {
            list->opponents[place] = list->opponents[place - 1];
        }
        list->opponents[place] = opponent;
    }
}

void match_list_show(struct match_list *list, const struct hill *hill, size_t warrior,
                     const struct hill *ranked)
{
    const struct hill *order = ranked != NULL ? ranked : hill;
    free(list->opponents);
    list->opponents = memory_new(order->count, sizeof *list->opponents);
    list->hill = hill;
    list->warrior = warrior;
    list->count = 0;
    for (size_t place = 0; place < order->count; place++) {
        if (order->standings[place].warrior != warrior) {
            list->opponents[list->count++] = order->standings[place].warrior;
        }
    }
    if (ranked == NULL) {
        sort_by_margin(list);
    }
    list->selected = int_clamp(list->selected, 0, list->count - 1);
}

struct warrior *match_list_warrior(const struct match_list *list)
{
    return list->hill->warriors[list->warrior];
}

struct warrior *match_list_opponent(const struct match_list *list)
{
    return list->hill->warriors[list->opponents[list->selected]];
}

/* With the warrior on the left. */
static struct joust_result selected_result(const struct match_list *list)
{
    return hill_result(list->hill, list->warrior, list->opponents[list->selected]);
}

int match_list_charge(const struct match_list *list)
{
    const struct joust_result result = selected_result(list);
    return list->picked_row == list->selected + 1
               ? list->picked_charge
               : score_view_first_win(&result, &list->hill->plan, JOUST_RIGHT);
}

/* By how much the margin in a row has risen from the baseline's. */
static int change_in(const struct match_list *list, int row)
{
    const size_t opponent = list->opponents[row];
    return list->baseline == NULL ? 0
                                  : margin_on(list->hill, list->warrior, opponent) -
                                        margin_on(list->baseline, list->warrior, opponent);
}

static void pick(struct match_list *list, int charge)
{
    list->picked_row = list->selected + 1;
    list->picked_charge = charge;
}

static int block_width(const struct ui *ui)
{
    const int columns = ui_room(ui).columns;
    return columns < CRAMPED_COLUMNS ? NARROWEST_BLOCK : ui_cells(ui, 2) / 3;
}

/* Returns whether its strip is clicked. A finger takes the row as a whole. */
static bool add_row(struct ui *ui, struct match_list *list, int row, bool focused)
{
    const struct hill *hill = list->hill;
    const struct joust_result result = hill_result(hill, list->warrior, list->opponents[row]);
    const bool picks = row == list->selected && (focused || ui_room(ui).touch);
    const int figure = ui_cells(ui, FIGURE_CELLS);
    const int change = change_in(list, row);
    ui_list_row(ui, row);
    score_view_add_name(ui, warrior_name(hill->warriors[list->opponents[row]]), THEME_TEXT,
                        UI_PLAIN);
    struct ui_box strip =
        strip_box(ui, (struct strip){result, &hill->plan, picks ? match_list_charge(list) : -1});
    strip.width = STRIP_COLUMNS * block_width(ui) + 2;
    strip.widest = STRIP_COLUMNS * ui_cells(ui, 2);
    strip.grow = 1;
    strip.tallest = ui_lines(ui, 3) / 2;
    struct ui_event event = {0};
    if (row == list->selected && ui_room(ui).target == 0) {
        strip.id = "selected-strip";
        event = ui_custom(ui, strip, (struct ui_control){.pointer_only = true});
    } else {
        ui_picture(ui, strip);
    }
    if (event.pointed) {
        pick(list, strip_charge_at(ui, &hill->plan, event));
    }
    ui_text(ui,
            (struct ui_look){score_view_winner_colour(joust_result_winner(&result)),
                             .align = TEXT_ALIGN_RIGHT, .width = figure},
            score_view_signed(score_view_margin(&result)).text);
    if (list->leaves_room_for_change || list->baseline != NULL) {
        ui_text(ui, (struct ui_look){score_view_change_colour(change), .width = figure},
                score_view_change(change, RANKING_WINS).text);
    }
    ui_end(ui);
    return event.chosen;
}

struct ui_rows match_list_add(struct ui *ui, struct match_list *list, struct ui_box box,
                              struct ui_control control)
{
    control.steps = true;
    control.verb = control.verb != NULL ? control.verb : _("Watch");
    struct ui_rows rows = ui_list(
        ui, (struct ui_list){box, control, list->count, .looks_first = true}, &list->selected);
    if (rows.across != 0) {
        pick(list, int_wrap(match_list_charge(list) + rows.across, list->hill->plan.count));
    }
    for (int row = rows.first; row < rows.end; row++) {
        rows.chosen = add_row(ui, list, row, rows.focused) || rows.chosen;
    }
    ui_end(ui);
    return rows;
}

static const char *charge_words(struct ui *ui, const struct match_list *list)
{
    const struct joust_result result = selected_result(list);
    const int charge = match_list_charge(list);
    const enum joust_side winner = joust_result_charge(&result, charge);
    /* Translators: as in "Charge 3, on 17 cells, is won". */
    return ui_format(ui,
                     winner == JOUST_LEFT    ? _("Charge %d, on %s, is won")
                     : winner == JOUST_RIGHT ? _("Charge %d, on %s, is lost")
                                             : _("Charge %d, on %s, is drawn"),
                     charge + 1, score_view_charge(&list->hill->plan, charge).text);
}

void match_list_add_words(struct ui *ui, struct match_list *list)
{
    if (list->count == 0) {
        return;
    }
    const struct ui_room room = ui_room(ui);
    const struct joust_plan *plan = &list->hill->plan;
    const struct joust_result result = selected_result(list);
    const int won = joust_result_wins(&result, JOUST_LEFT);
    const int lost = joust_result_wins(&result, JOUST_RIGHT);
    ui_column(ui, (struct ui_box){"match", .tight = true});
    if (!room.low) {
        score_view_add_tally(ui, (const uint32_t[]){(uint32_t)won, (uint32_t)lost,
                                                    (uint32_t)(plan->count - won - lost)});
    }
    const int charge =
        room.touch ? strip_add(ui, "charge", (struct strip){result, plan, match_list_charge(list)})
                   : -1;
    if (charge >= 0) {
        pick(list, charge);
    }
    ui_text(ui, UI_DIM, charge_words(ui, list));
    ui_end(ui);
}
