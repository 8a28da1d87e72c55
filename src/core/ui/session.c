#include "core/ui/session.h"

#include "core/base/memory.h"
#include "core/ui/bar.h"
#include "core/ui/focus.h"
#include "core/ui/layout.h"
#include "core/ui/pointer.h"

#include <stdlib.h>
#include <string.h>

/* Columns and lines of plain text. With fewer than the least, nothing is larger than that. */
enum { NARROW_COLUMNS = 72, LOW_LINES = 26, LEAST_COLUMNS = 40, LEAST_LINES = 20 };

/* A list's rows depend on its height, and that on its rows. This many tries settle it. */
enum { MOST_TRIES = 5 };

struct ui *ui_new(void)
{
    struct ui *ui = memory_new(1, sizeof *ui);
    ui_clear(ui);
    return ui;
}

void ui_free(struct ui *ui)
{
    if (ui != NULL) {
        ui_clear(ui);
        free(ui->nodes);
        free(ui->commands);
        free(ui->kept);
        free(ui->memories);
        free(ui->happenings);
        for (enum ui_layer layer = 0; layer < UI_LAYER_COUNT; layer++) {
            free(ui->trees[layer].about);
        }
        free(ui);
    }
}

static void measure_room(struct ui *ui)
{
    const struct screen *screen = ui->surroundings.screen;
    const struct ui_room before = ui->room;
    const struct text_style text = {THEME_TEXT, screen->sizes.font, .scale = 1};
    const struct text_style larger = text.font == FONT_SMALL
                                         ? (struct text_style){THEME_TEXT, FONT_LARGE, .scale = 1}
                                         : (struct text_style){THEME_TEXT, FONT_SMALL, .scale = 2};
    const int columns = screen->canvas.width / text_cell_width(text);
    const int lines = screen->canvas.height / text_cell_height(text);
    const bool cramped = columns < LEAST_COLUMNS || lines < LEAST_LINES;
    ui->room = (struct ui_room){
        .columns = columns,
        .lines = lines,
        .narrow = columns < NARROW_COLUMNS,
        .low = lines < LOW_LINES,
        .touch = screen->display.touch && !device_is_pad(ui->input.device),
        .target = screen->sizes.target,
        .covered = (screen->display.covered + screen->sizes.scale - 1) / screen->sizes.scale,
        .text = text,
        .heading = cramped ? text : larger,
    };
    ui->gap = text_cell_height(text) / (cramped ? 4 : 3);
    ui->margin = cramped ? UI_SCROLL_BAR_ROOM : 2 * ui->gap;

    const bool reshaped = before.columns != columns || before.lines != lines ||
                          before.touch != ui->room.touch || before.text.font != text.font;
    for (enum ui_layer layer = 0; layer < UI_LAYER_COUNT && reshaped; layer++) {
        ui->trees[layer].bar_height = 0;
    }
    for (size_t i = 0; i < ui->memory_count && reshaped; i++) {
        struct ui_memory *memory = &ui->memories[i];
        memory->row_height = memory->least_width = memory->natural_width = 0;
    }
    if (reshaped || before.covered != ui->room.covered) {
        const struct ui_focus focus = ui->trees[ui->top].focus[UI_SHARED_FOCUS];
        ui->revealed = focus.place > 0 || ui->room.covered > 0 ? focus.key : 0;
    }
}

static void keep_about(struct ui *ui, struct ui_tree *tree)
{
    const struct ui_node *focused = ui_find(ui, tree->focus[UI_SHARED_FOCUS].key);
    const char *about =
        focused != NULL && focused->control.about != NULL ? focused->control.about : "";
    if (strcmp(about, tree->about != NULL ? tree->about : "") != 0) {
        free(tree->about);
        tree->about = about[0] != '\0' ? memory_string(about) : NULL;
        ui->unsettled = true;
    }
}

static void lay_out(struct ui *ui)
{
    bar_build(ui);
    layout_measure(ui);
    layout_place(ui);
    focus_settle(ui);
    const struct ui_node *revealed = ui_find(ui, ui->revealed);
    if (revealed != NULL) {
        layout_reveal(ui, revealed);
        layout_place(ui);
    }
    for (enum ui_layer layer = 0; layer < UI_LAYER_COUNT; layer++) {
        struct ui_tree *tree = &ui->trees[layer];
        if (tree->root == UI_NOWHERE) {
            tree->key = 0;
        }
        keep_about(ui, tree);
        const struct ui_node *bar = ui_node_at(ui, tree->bar);
        if (!ui->unsettled) {
            tree->bar_height = bar != NULL ? bar->rect.h : 0;
        }
    }
}

void ui_describe(struct ui *ui, struct ui_surroundings surroundings, const struct input *idle,
                 ui_builder *build, void *context)
{
    ui->surroundings = surroundings;
    /* The bar is the last device's, and must not change under a finger that is on it. */
    ui->device = pointer_is_touching(ui) ? ui->shown_device : idle->device;
    ui->input = *idle;
    ui->input.device = ui->shown_device = ui->device;
    ui->happening_count = 0;
    measure_room(ui);
    ui->unsettled = true;
    for (int tries = 0; tries < MOST_TRIES && ui->unsettled; tries++) {
        ui->unsettled = false;
        ui_clear(ui);
        build(context, ui);
        lay_out(ui);
    }
    ui->revealed = 0;
    if (surroundings.beneath) {
        memset(ui->pointers, 0, sizeof ui->pointers);
    }
}

void ui_tick(struct ui *ui)
{
    ui->ticks++;
}

bool ui_is_stirred(const struct ui *ui, const struct input *input)
{
    bool stirred = input->active || input->held != 0 || pointer_is_busy(ui);
    for (int i = 0; i < INPUT_MAX_FINGERS; i++) {
        stirred = stirred || input->fingers[i].down;
    }
    return stirred;
}

enum ui_sound ui_react(struct ui *ui, const struct input *input, ui_builder *build, void *context)
{
    ui->input = *input;
    ui->device = input->device;
    ui->sound = UI_SOUND_NONE;
    focus_react(ui);
    pointer_react(ui);
    ui_clear(ui);
    ui->reacting = true;
    build(context, ui);
    ui->reacting = false;
    ui->happening_count = 0;
    return ui->sound;
}

bool ui_is_typing(const struct ui *ui, struct rect *place)
{
    const struct ui_node *focused = focus_node(ui, UI_SHARED_FOCUS);
    const bool in_field = focused != NULL && focused->control.types;
    *place = in_field ? rect_intersect(focused->rect, focused->clip) : (struct rect){0};
    return in_field || ui->trees[ui->top].typing;
}
