#include "core/scene/menu.h"

#include "core/scene/scroll_bar.h"
#include "core/ui/theme.h"

enum { PADDING = 10, FOCUS_MARK_WIDTH = 2, SCROLL_BAR_ROOM = 5 };

static int rows_in_view(const struct menu *menu)
{
    return int_max(1, menu->area.h / menu->row_height);
}

int menu_end(const struct menu *menu)
{
    return int_min(menu->count, menu->top + rows_in_view(menu));
}

struct rect menu_row_rect(const struct menu *menu, int row)
{
    const int scroll_bar = menu->count > rows_in_view(menu) ? SCROLL_BAR_ROOM : 0;
    return (struct rect){menu->area.x, menu->area.y + (row - menu->top) * menu->row_height,
                         menu->area.w - scroll_bar, menu->row_height};
}

void menu_focus(struct menu *menu, int row)
{
    const int rows = rows_in_view(menu);
    menu->focus = int_clamp(row, 0, menu->count - 1);
    menu->top = int_clamp(menu->top, menu->focus - rows + 1, menu->focus);
    menu->top = int_clamp(menu->top, 0, menu->count - rows);
}

static struct scroll_bar scroll_bar_of(const struct menu *menu)
{
    const int rows = rows_in_view(menu);
    const struct rect track = {menu->area.x + menu->area.w - SCROLL_BAR_WIDTH, menu->area.y,
                               SCROLL_BAR_WIDTH, rows * menu->row_height};
    return (struct scroll_bar){track, menu->top, rows, menu->count};
}

/* A value stands between two arrows in the right-hand part of its row. They keep their places
 * whatever the value, so that the mouse can stay on one. */
static struct rect value_rect(struct rect row)
{
    const int width = int_min(row.w * 58 / 100, 21 * FONT_SMALL_WIDTH);
    return (struct rect){row.x + row.w - width - PADDING / 2, row.y, width, row.h};
}

static void follow_mouse(struct menu *menu, const struct input *input, struct menu_event *event)
{
    const struct mouse *mouse = &input->mouse;
    if (scroll_bar_drag(scroll_bar_of(menu), input, &menu->top)) {
        menu->focus = int_clamp(menu->focus, menu->top, menu_end(menu) - 1);
        return;
    }
    if (mouse->wheel != 0) {
        const int rows = menu->count > rows_in_view(menu) ? SCROLL_BAR_WHEEL_ROWS : 1;
        menu_focus(menu, menu->focus - mouse->wheel * rows);
    }
    for (int row = menu->top; row < menu_end(menu); row++) {
        const struct rect area = menu_row_rect(menu, row);
        if (input_clicked(input, area)) {
            const struct rect value = value_rect(area);
            const struct rect arrow = {value.x - PADDING, value.y, 3 * PADDING, value.h};
            menu->focus = row;
            event->chosen = true;
            event->step = input_clicked(input, arrow) ? -1 : 0;
            return;
        }
        if (mouse->moved && rect_contains(area, mouse->x, mouse->y)) {
            menu->focus = row;
        }
    }
}

struct menu_event menu_update(struct menu *menu, const struct input *input,
                              struct services *services)
{
    struct menu_event event = {.back = input_pressed(input, ACTION_BACK)};
    const int before = menu->focus;
    if (menu->count > 0) {
        const int rows = input_step(input, ACTION_UP, ACTION_DOWN);
        const int pages = input_step(input, ACTION_PREVIOUS, ACTION_NEXT);
        /* Holding stops at the end; only a new press goes round. */
        const bool round = input_pressed(input, ACTION_UP) || input_pressed(input, ACTION_DOWN);
        const int row = round ? int_wrap(before + rows, menu->count) : before + rows;
        menu_focus(menu, row + pages * rows_in_view(menu));
        event.chosen = input_pressed(input, ACTION_CONFIRM);
        event.step = input_step(input, ACTION_LEFT, ACTION_RIGHT);
        follow_mouse(menu, input, &event);
    }
    event.moved = menu->focus != before;
    if (event.back) {
        event.chosen = false;
        services_play(services, UI_SOUND_BACK);
    } else if (event.chosen || event.moved) {
        services_play(services, event.chosen ? UI_SOUND_CHOOSE : UI_SOUND_MOVE);
    }
    return event;
}

int menu_adjustment(struct menu_event event, struct services *services)
{
    if (event.step != 0 && !event.chosen) {
        services_play(services, UI_SOUND_MOVE);
    }
    return event.step != 0 ? event.step : event.chosen;
}

void menu_add_hints(struct hints *hints, const char *back)
{
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    hints_add(hints, ACTION_CONFIRM, "choose");
    hints_add(hints, ACTION_BACK, back);
}

struct rect menu_at_foot(struct rect window, int height)
{
    const struct rect inside = rect_inset(window, THEME_MARGIN);
    return (struct rect){inside.x, inside.y + inside.h - height, inside.w, height};
}

void menu_draw_frame(const struct menu *menu, struct canvas *canvas)
{
    if (menu->count == 0) {
        return;
    }
    const struct rect focus = menu_row_rect(menu, menu->focus);
    theme_box(canvas, focus, THEME_LINE);
    canvas_fill(canvas, (struct rect){focus.x, focus.y + 1, FOCUS_MARK_WIDTH, focus.h - 2},
                THEME_GOLD);
    scroll_bar_draw(scroll_bar_of(menu), canvas);
}

static void draw_value(struct canvas *canvas, struct rect area, const char *value, bool focused)
{
    const int y = area.y + (area.h - FONT_SMALL_HEIGHT + 1) / 2;
    const struct text_style style = {.colour = focused ? THEME_TEXT : THEME_DIM,
                                     .align = TEXT_ALIGN_CENTRE,
                                     .max_width = area.w - 3 * FONT_SMALL_WIDTH};
    text_draw(canvas, area.x + area.w / 2, y, style, value);
    if (focused) {
        const struct text_style arrow = {.colour = THEME_GOLD};
        text_draw(canvas, area.x, y, arrow, TEXT_PLAY_BACK);
        text_draw(canvas, area.x + area.w - FONT_SMALL_WIDTH, y, arrow, TEXT_PLAY);
    }
}

void menu_draw_row(const struct menu *menu, struct canvas *canvas, int row, const char *label,
                   const char *value)
{
    const struct rect area = menu_row_rect(menu, row);
    const bool focused = row == menu->focus;
    const int end = value != NULL ? value_rect(area).x : area.x + area.w - PADDING / 2;
    const struct text_style style = {
        .colour = focused ? THEME_GOLD : THEME_TEXT,
        .font = menu->row_height >= MENU_LARGE_ROW ? FONT_LARGE : FONT_SMALL,
        .max_width = end - area.x - PADDING,
    };
    text_draw(canvas, area.x + PADDING, area.y + (area.h - text_cell_height(style) + 1) / 2, style,
              label);
    if (value != NULL) {
        draw_value(canvas, value_rect(area), value, focused);
    }
}

void menu_draw(const struct menu *menu, struct canvas *canvas, const char *const *labels)
{
    menu_draw_frame(menu, canvas);
    for (int row = menu->top; row < menu_end(menu); row++) {
        menu_draw_row(menu, canvas, row, labels[row], NULL);
    }
}
