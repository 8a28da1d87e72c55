#include "games/joust/ui/scores/match_list.h"

#include "core/base/memory.h"
#include "games/joust/ui/scores/score_view.h"

#include <stdlib.h>

enum { FIGURE_CELLS = 3, STRIP_COLUMNS = 21, NARROWEST_BLOCK = 3, CRAMPED_COLUMNS = 40 };

void match_list_free(struct match_list *list)
{
    free(list->opponents);
    *list = (struct match_list){.menu = {list->menu.area, .row_height = 15}};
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
    /* For screens that are not on the toolkit yet. */
    list->menu.count = list->count;
    list->menu.row_height = int_clamp(list->menu.area.h / int_max(1, list->count), 15, 21);
    menu_focus(&list->menu, list->selected);
}

size_t match_list_opponent(const struct match_list *list)
{
    return list->opponents[list->selected];
}

struct joust_result match_list_result(const struct match_list *list)
{
    return hill_result(list->hill, list->warrior, match_list_opponent(list));
}

int match_list_charge(const struct match_list *list)
{
    const struct joust_result result = match_list_result(list);
    return list->picked_row == list->selected + 1
               ? list->picked_charge
               : score_view_first_win(&result, &list->hill->plan, JOUST_RIGHT);
}

int match_list_change(const struct match_list *list, int row)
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
    const int change = match_list_change(list, row);
    ui_list_row(ui, row);
    score_view_add_name(ui, warrior_name(hill->warriors[list->opponents[row]]), ui_room(ui).text);
    struct ui_box strip =
        score_view_strip_box(ui, &result, &hill->plan, picks ? match_list_charge(list) : -1);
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
    const int pointed =
        score_view_charge_at(rect_inset(event.rect, 1), &hill->plan, event.x, event.y);
    if (event.pointed && pointed >= 0) {
        pick(list, pointed);
    }
    ui_text(ui,
            (struct ui_look){score_view_winner_colour(joust_result_winner(&result)),
                             .align = TEXT_ALIGN_RIGHT, .width = figure},
            score_view_signed(score_view_margin(&result)).text);
    if (list->leaves_room_for_change || list->baseline != NULL) {
        ui_text(ui, (struct ui_look){change > 0 ? THEME_GOOD : THEME_BAD, .width = figure},
                change == 0 ? ""
                            : ui_format(ui, "%s%d", change > 0 ? TEXT_UP : TEXT_DOWN, abs(change)));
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
    const struct joust_result result = match_list_result(list);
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
    const struct joust_result result = match_list_result(list);
    const int won = joust_result_wins(&result, JOUST_LEFT);
    const int lost = joust_result_wins(&result, JOUST_RIGHT);
    ui_column(ui, (struct ui_box){"match", .tight = true});
    if (!room.low) {
        score_view_add_tally(ui, (const uint32_t[]){(uint32_t)won, (uint32_t)lost,
                                                    (uint32_t)(plan->count - won - lost)});
    }
    const int charge =
        room.touch ? score_view_add_strip(ui, "charge", &result, plan, match_list_charge(list))
                   : -1;
    if (charge >= 0) {
        pick(list, charge);
    }
    ui_text(ui, UI_DIM, charge_words(ui, list));
    ui_end(ui);
}

/* For screens that are not on the toolkit yet. */

enum { STRIP_WIDTH = 84, MARGIN_WIDTH = 22, CHANGE_WIDTH = 22, LONGEST_NAME = 31 };

static struct rect strip_rect(const struct match_list *list, int row)
{
    const struct rect area = menu_row_rect(&list->menu, row);
    const int figures = MARGIN_WIDTH + (list->leaves_room_for_change ? CHANGE_WIDTH : 0);
    const int height = area.h * 2 / 3 - 1;
    return (struct rect){area.x + area.w - THEME_GAP - figures - STRIP_WIDTH,
                         area.y + (area.h - height) / 2, STRIP_WIDTH, height};
}

struct menu_event match_list_update(struct match_list *list, const struct input *input,
                                    struct services *services)
{
    const struct menu_event event = menu_update(&list->menu, input, services);
    const struct mouse *mouse = &input->mouse;
    list->selected = list->menu.focus;
    if (list->menu.count == 0) {
        return event;
    }
    const struct joust_plan *plan = &list->hill->plan;
    if (mouse->clicked || mouse->moved) {
        const int charge = score_view_charge_at(strip_rect(list, list->menu.focus), plan,
                                                mouse->clicked ? mouse->press_x : mouse->x,
                                                mouse->clicked ? mouse->press_y : mouse->y);
        if (charge >= 0) {
            pick(list, charge);
        }
    } else if (event.step != 0) {
        pick(list, int_wrap(match_list_charge(list) + event.step, plan->count));
        services_play(services, UI_SOUND_MOVE);
    }
    return event;
}

static void draw_row(const struct match_list *list, struct canvas *canvas, int row, bool focused)
{
    const struct hill *hill = list->hill;
    const struct joust_result result = hill_result(hill, list->warrior, list->opponents[row]);
    const struct rect area = menu_row_rect(&list->menu, row);
    const struct rect strip = strip_rect(list, row);
    const int x = area.x + THEME_GAP + 1;
    const int y = area.y + (area.h - FONT_SMALL_HEIGHT + 1) / 2;
    const int cells = int_min(LONGEST_NAME, (strip.x - x - 2) / FONT_SMALL_WIDTH);
    text_draw(
        canvas, x, y, (struct text_style){.colour = focused ? THEME_GOLD : THEME_TEXT},
        score_view_short_name(warrior_name(hill->warriors[list->opponents[row]]), cells).text);
    score_view_draw_strip(canvas, strip, &result, &hill->plan);
    if (focused) {
        canvas_outline(
            canvas, rect_inset(score_view_block(strip, &hill->plan, match_list_charge(list)), -1),
            THEME_TEXT);
    }
    const int right = strip.x + strip.w + MARGIN_WIDTH;
    text_draw(canvas, right, y,
              (struct text_style){score_view_winner_colour(joust_result_winner(&result)),
                                  .align = TEXT_ALIGN_RIGHT},
              score_view_signed(score_view_margin(&result)).text);
    const int change = match_list_change(list, row);
    if (change != 0) {
        text_printf(canvas, right + THEME_GAP, y,
                    (struct text_style){.colour = change > 0 ? THEME_GOOD : THEME_BAD}, "%s%d",
                    change > 0 ? TEXT_UP : TEXT_DOWN, abs(change));
    }
}

void match_list_draw(const struct match_list *list, struct canvas *canvas, bool active)
{
    const struct menu *menu = &list->menu;
    menu_draw_frame(menu, canvas);
    if (!active && menu->count > 0) {
        theme_box(canvas, menu_row_rect(menu, menu->focus),
                  canvas_mix(THEME_PANEL, THEME_LINE, 45));
    }
    for (int row = menu->top; row < menu_end(menu); row++) {
        draw_row(list, canvas, row, active && row == menu->focus);
    }
}

void match_list_draw_words(const struct match_list *list, struct canvas *canvas, struct rect area)
{
    static const char *const outcomes[] = {
        [JOUST_LEFT] = "won", [JOUST_RIGHT] = "lost", [JOUST_NEITHER] = "drawn"};
    const struct joust_plan *plan = &list->hill->plan;
    const struct joust_result result = match_list_result(list);
    const int won = joust_result_wins(&result, JOUST_LEFT);
    const int lost = joust_result_wins(&result, JOUST_RIGHT);
    const int counts[] = {
        [JOUST_LEFT] = won, [JOUST_RIGHT] = lost, [JOUST_NEITHER] = plan->count - won - lost};
    const int cells = int_min(LONGEST_NAME, area.w / FONT_SMALL_WIDTH -
                                                (int)sizeof ": 42 won, 42 lost, 42 drawn");
    int x = text_printf(
        canvas, area.x, area.y, (struct text_style){.colour = THEME_TEXT}, "%s: ",
        score_view_short_name(warrior_name(list->hill->warriors[match_list_opponent(list)]), cells)
            .text);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_NEITHER; side++) {
        x = text_printf(canvas, x, area.y,
                        (struct text_style){.colour = score_view_winner_colour(side)}, "%d %s%s",
                        counts[side], outcomes[side], side < JOUST_NEITHER ? ", " : "");
    }
    const int charge = match_list_charge(list);
    text_printf(canvas, area.x, area.y + FONT_SMALL_HEIGHT,
                (struct text_style){.colour = THEME_DIM}, "Charge %d, on %s, is %s", charge + 1,
                score_view_charge(plan, charge).text,
                outcomes[joust_result_charge(&result, charge)]);
}
