#include "core/ui/widgets.h"

#include "core/ui/tree.h"

/* In characters. A value's arrows keep their places, so that the mouse can stay on one. */
enum { VALUE_WIDTH = 14, ARROW_WIDTH = 2, GAUGE_STEPS = 10 };

static bool in_a_column(const struct ui *ui)
{
    return ui->nodes[ui->open].kind == UI_COLUMN;
}

static enum ui_size label_size(const struct ui *ui)
{
    return ui->nodes[ui->open].box.large && !ui->room.low ? UI_HEADING : UI_PLAIN;
}

bool ui_button_with(struct ui *ui, struct ui_button button)
{
    const bool row = in_a_column(ui);
    const enum ui_skin plain = row ? UI_SKIN_MENU_ROW : UI_SKIN_BUTTON;
    const bool alone = !row || button.primary;
    const uint32_t ink = button.grave && !button.primary ? THEME_BAD : THEME_TEXT;
    const struct ui_look look = {button.disabled && !button.primary ? THEME_DIM : ink,
                                 label_size(ui), alone ? TEXT_ALIGN_CENTRE : TEXT_ALIGN_LEFT,
                                 .grow = 1};
    const struct ui_event event = ui_open_control(
        ui, (struct ui_node){UI_ROW,
                             button.primary ? UI_SKIN_PRIMARY : plain,
                             {button.id, .grow = !row && ui->nodes[ui->open].kind != UI_FLOW},
                             .control = {.verb = button.verb,
                                         .first = button.first,
                                         .disabled = button.disabled,
                                         .pointer_only = button.pointer_only,
                                         .about = button.about},
                             .pad_x = ui->margin,
                             .pad_y = alone ? ui->gap : ui->gap - 1});
    if (button.grave && rect_empty(event.rect)) {
        ui->wary_until = ui->ticks + UI_DOUBLE_TAP;
    }
    ui_text(ui, look, button.label);
    if (button.note != NULL) {
        ui_text(ui,
                (struct ui_look){button.primary ? THEME_TEXT : THEME_DIM, .align = TEXT_ALIGN_RIGHT,
                                 .cut = button.cut_note},
                button.note);
    }
    ui_end(ui);
    return event.chosen;
}

bool ui_button(struct ui *ui, const char *id, const char *label)
{
    return ui_button_with(ui, (struct ui_button){.id = id, .label = label});
}

/* Choices */

static void paint_gauge(const void *context, const struct ui_place *place)
{
    const struct rect rect = place->rect;
    const bool dark = place->room.text.colour != THEME_TEXT;
    const int step = rect.w / GAUGE_STEPS;
    const int tallest = text_cell_height(place->room.text) - 2;
    (void)context;
    for (int i = 0; i < GAUGE_STEPS; i++) {
        const int height = tallest * (i + GAUGE_STEPS / 2) / (GAUGE_STEPS * 3 / 2 - 1);
        const struct rect bar = {rect.x + i * step, rect.y + (rect.h + tallest) / 2 - height,
                                 step - 1, height};
        if (100 * i < place->index * GAUGE_STEPS) {
            canvas_fill(place->canvas, bar, dark ? THEME_BACKGROUND : THEME_GOOD);
        } else {
            canvas_fill(place->canvas, bar,
                        dark ? canvas_mix(THEME_GOLD, THEME_BACKGROUND, 25) : THEME_EDGE);
        }
    }
}

static int add_arrow(struct ui *ui, const char *id, int step)
{
    const struct ui_event event = ui_open_control(
        ui, (struct ui_node){UI_COLUMN,
                             .box = {ui_format(ui, "%s-%s", id, step < 0 ? "less" : "more"),
                                     .width = ui_cells(ui, ARROW_WIDTH), .centred = true},
                             .control = {.pointer_only = true}});
    ui_text(ui, UI_CAPTION, step < 0 ? TEXT_PLAY_BACK : TEXT_PLAY);
    ui_end(ui);
    return event.chosen ? step : 0;
}

static struct ui_event add_choice(struct ui *ui, struct ui_choice choice, bool takes_focus)
{
    const enum ui_size size = label_size(ui);
    const int arrows = 2 * int_max(ui_cells(ui, ARROW_WIDTH), ui->room.target);
    struct ui_event event = ui_open_control(
        ui, (struct ui_node){UI_SPLIT,
                             UI_SKIN_MENU_ROW,
                             {choice.id, .grow = !in_a_column(ui), .tight = true},
                             .control = {choice.verb, choice.first, .steps = true,
                                         .pointer_only = !takes_focus, .about = choice.about},
                             .pad_x = choice.label != NULL ? ui->margin : 0,
                             .pad_y = ui->room.target > 0 ? 0 : ui->gap - 1});
    if (choice.label != NULL) {
        ui_text(ui, (struct ui_look){.size = size, .grow = 1}, choice.label);
    }
    const int width =
        choice.label != NULL ? ui_cells(ui, VALUE_WIDTH - (ui->room.narrow ? 4 : 0)) + arrows : 0;
    ui_row(ui, (struct ui_box){.width = width, .grow = choice.label == NULL, .tight = true});
    event.across += add_arrow(ui, choice.id, -1);
    if (choice.gauge) {
        ui_picture(ui, (struct ui_box){.grow = 1, .paint = paint_gauge, .index = choice.percent});
    }
    ui_text(ui,
            choice.gauge ? (struct ui_look){.align = TEXT_ALIGN_RIGHT, .width = ui_cells(ui, 4)}
                         : (struct ui_look){THEME_FIRST, .align = TEXT_ALIGN_CENTRE, .grow = 1},
            choice.value);
    event.across += add_arrow(ui, choice.id, 1);
    ui_end(ui);
    ui_end(ui);
    if (event.chosen && choice.verb == NULL) {
        event.chosen = false;
        event.across = 1;
    }
    return event;
}

struct ui_event ui_choice_with(struct ui *ui, struct ui_choice choice)
{
    return add_choice(ui, choice, true);
}

int ui_choice(struct ui *ui, const char *id, const char *label, const char *value)
{
    return ui_choice_with(ui, (struct ui_choice){.id = id, .label = label, .value = value}).across;
}

/* Tabs */

static bool tabs_fit(struct ui *ui, struct ui_tabs tabs)
{
    int room = ui_remember(ui, ui_key_of(ui->layer, tabs.id))->rect.w + ui->gap;
    for (int i = 0; i < tabs.count; i++) {
        const int words = text_natural_width(ui->room.text, tabs.labels[i]) + 2 * ui->gap;
        room -= int_max(words, ui->room.target) + ui->gap;
    }
    return room >= 0;
}

static int add_strip(struct ui *ui, struct ui_tabs tabs, int open)
{
    const struct ui_control control = {"", .steps = true, .pointer_only = tabs.hint != NULL};
    int step =
        ui_open_control(ui, (struct ui_node){UI_ROW, .box = {tabs.id, .grow = !in_a_column(ui)},
                                             .control = control})
            .across;
    for (int i = 0; i < tabs.count; i++) {
        const int width = text_natural_width(ui->room.text, tabs.labels[i]) + 2 * ui->gap;
        const struct ui_box box = {ui_format(ui, "%s-%d", tabs.id, i), width,
                                   .widest = ui->room.narrow ? 0 : width + 2 * ui->margin,
                                   .grow = 1, .centred = true};
        if (ui_open_control(
                ui, (struct ui_node){UI_COLUMN, UI_SKIN_TAB, box, .control = {.pointer_only = true},
                                     .pad_x = ui->gap, .pad_y = ui->gap - 1, .selected = i == open})
                .chosen) {
            step = i - open;
        }
        ui_text(ui,
                (struct ui_look){i == open ? THEME_GOLD : THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                tabs.labels[i]);
        ui_end(ui);
    }
    ui_end(ui);
    return step;
}

static bool add_tabs(struct ui *ui, struct ui_tabs tabs, enum action less, enum action more,
                     int *open)
{
    const int before = *open;
    int step = tabs_fit(ui, tabs)
                   ? add_strip(ui, tabs, before)
                   : add_choice(ui, (struct ui_choice){tabs.id, .value = tabs.labels[before]},
                                tabs.hint == NULL)
                         .across;
    if (tabs.hint != NULL) {
        step += ui_command(ui, (struct ui_command){ui_format(ui, "%s-turn", tabs.id), tabs.hint,
                                                   action_bit(more), action_bit(less),
                                                   .shortcut = true});
    }
    *open = int_wrap(before + step, tabs.count);
    return *open != before;
}

bool ui_tabs(struct ui *ui, struct ui_tabs tabs, int *open)
{
    return add_tabs(ui, tabs, ACTION_PREVIOUS, ACTION_NEXT, open);
}

bool ui_tabs_by_arrows(struct ui *ui, struct ui_tabs tabs, int *open)
{
    return add_tabs(ui, tabs, ACTION_LEFT, ACTION_RIGHT, open);
}

/* Furniture */

void ui_fact(struct ui *ui, const char *label, const char *value)
{
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, UI_DIM, label);
    ui_space(ui);
    ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_RIGHT}, value);
    ui_end(ui);
}

struct progress {
    int64_t done;
    int64_t total;
    uint32_t colour;
};

static void paint_progress(const void *context, const struct ui_place *place)
{
    const struct progress *progress = context;
    theme_progress(place->canvas, place->rect, progress->done, progress->total, progress->colour);
}

void ui_progress(struct ui *ui, int64_t done, int64_t total, uint32_t colour)
{
    const struct progress progress = {done, total, colour};
    const int height = ui_lines(ui, 1) / 2;
    ui_picture(ui, (struct ui_box){.height = height,
                                   .tallest = height,
                                   .grow = !in_a_column(ui),
                                   .paint = paint_progress,
                                   .context = ui_keep(ui, &progress, sizeof progress)});
}

void ui_key(struct ui *ui, const char *name)
{
    const int width = text_natural_width(ui->room.text, name) + 2 * (ui->gap - 1);
    ui_open(ui, (struct ui_node){UI_COLUMN,
                                 UI_SKIN_KEY,
                                 {.width = width, .widest = width},
                                 .pad_x = ui->gap - 1,
                                 .pad_y = 1});
    ui_text(ui, UI_BODY, name);
    ui_end(ui);
}

static void paint_rule(const void *context, const struct ui_place *place)
{
    (void)context;
    canvas_fill(place->canvas, place->rect, THEME_LINE);
}

void ui_rule(struct ui *ui)
{
    ui_picture(ui, (struct ui_box){.height = 1, .paint = paint_rule});
}

static void paint_mark(const void *context, const struct ui_place *place)
{
    const int side = text_cell_height(place->room.text) * 3 / 4;
    const bool dark = place->room.text.colour != THEME_TEXT;
    theme_mark(place->canvas, rect_centred(place->rect, side, side), place->index,
               dark ? THEME_BACKGROUND : *(const uint32_t *)context);
}

void ui_seat_mark(struct ui *ui, int seat, uint32_t colour)
{
    ui_picture(ui, (struct ui_box){.width = ui_lines(ui, 1),
                                   .height = ui_lines(ui, 1),
                                   .paint = paint_mark,
                                   .context = ui_keep(ui, &colour, sizeof colour),
                                   .index = seat});
}
