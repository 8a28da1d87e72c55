#include "core/ui/ui.h"

#include "core/ui/tree.h"

/* In characters. */
enum { WIDEST_PAGE = 156, NARROWEST_DIALOG = 40, WIDEST_DIALOG = 62 };

struct ui_room ui_room(const struct ui *ui)
{
    return ui->room;
}

int ui_cells(const struct ui *ui, int count)
{
    return count * text_cell_width(ui->room.text);
}

int ui_lines(const struct ui *ui, int count)
{
    return count * text_cell_height(ui->room.text);
}

void ui_column(struct ui *ui, struct ui_box box)
{
    ui_open(ui, (struct ui_node){UI_COLUMN, .box = box});
}

void ui_row(struct ui *ui, struct ui_box box)
{
    ui_open(ui, (struct ui_node){UI_ROW, .box = box});
}

void ui_split(struct ui *ui, struct ui_box box)
{
    ui_open(ui, (struct ui_node){UI_SPLIT, .box = box});
}

void ui_grid(struct ui *ui, struct ui_box box)
{
    ui_open(ui, (struct ui_node){UI_GRID, .box = box});
}

void ui_flow(struct ui *ui, struct ui_box box)
{
    ui_open(ui, (struct ui_node){UI_FLOW, .box = box});
}

static struct ui_node panel_of(const struct ui *ui, struct ui_box box)
{
    const int pad = ui->room.low || ui->room.narrow ? ui->gap + 1 : ui->margin - 1;
    return (struct ui_node){UI_COLUMN, UI_SKIN_PANEL, box, .pad_x = pad, .pad_y = pad};
}

void ui_panel(struct ui *ui, const char *title, struct ui_box box)
{
    ui_open(ui, panel_of(ui, box));
    if (title != NULL) {
        ui_text(ui, UI_IN(box.colour != 0 ? box.colour : THEME_GOLD), title);
    }
}

void ui_picture(struct ui *ui, struct ui_box box)
{
    ui_column(ui, box);
    ui_end(ui);
}

void ui_space(struct ui *ui)
{
    ui_picture(ui, (struct ui_box){.grow = 1});
}

static struct text_style style_of(const struct ui *ui, enum ui_size size)
{
    const struct ui_room *room = &ui->room;
    if (size != UI_HUGE) {
        return size == UI_HEADING ? room->heading : room->text;
    }
    const bool cramped = text_cell_height(room->heading) == text_cell_height(room->text);
    return (struct text_style){.font = cramped ? FONT_SMALL : FONT_LARGE, .scale = 2};
}

void ui_text(struct ui *ui, struct ui_look look, const char *text)
{
    struct text_style style = style_of(ui, look.size);
    style.colour = look.colour != 0 ? look.colour : THEME_TEXT;
    style.align = look.align;
    const struct text_span *spans =
        look.span_count > 0 ? ui_keep(ui, look.spans, look.span_count * sizeof *look.spans) : NULL;
    ui_open(ui, (struct ui_node){UI_TEXT, .box = {.width = look.width, .grow = look.grow},
                                 .text = ui_copy(ui, text), .style = style, .cut = look.cut,
                                 .spans = spans, .span_count = look.span_count});
    ui_end(ui);
}

struct ui_event ui_custom(struct ui *ui, struct ui_box box, struct ui_control control)
{
    const struct ui_event event =
        ui_open_control(ui, (struct ui_node){.box = box, .control = control});
    ui_end(ui);
    return event;
}

struct ui_event ui_card(struct ui *ui, struct ui_box box, struct ui_control control)
{
    struct ui_node node = panel_of(ui, box);
    node.control = control;
    return ui_open_control(ui, node);
}

/* Pages and dialogs */

static struct ui_tree *begin_layer(struct ui *ui, enum ui_layer layer, struct ui_node root)
{
    ui->open_below = ui->open;
    ui->open = UI_NOWHERE;
    ui->layer = ui->top = layer;
    ui->trees[layer].root = ui->count;
    ui->trees[layer].has_notice = false;
    root.box.tight = true;
    ui_open(ui, root);
    return &ui->trees[layer];
}

static void begin_body(struct ui *ui, struct ui_node body)
{
    body.box.id = "body";
    body.box.scrolls = true;
    body.box.grow = 1;
    ui->trees[ui->layer].body = ui->count;
    ui_open(ui, body);
}

static void paint_header(const void *context, const struct ui_place *place)
{
    (void)context;
    theme_band(place->canvas, place->rect);
}

static void add_header(struct ui *ui, struct ui_page page)
{
    ui_open(ui, (struct ui_node){UI_COLUMN, .box = {.paint = paint_header, .tight = true},
                                 .pad_y = ui->room.low ? ui->gap - 2 : ui->gap + 1});
    ui_open(ui, (struct ui_node){UI_SPLIT, .box = {.widest = ui_cells(ui, WIDEST_PAGE)},
                                 .pad_x = ui->margin});
    const int width = text_natural_width(ui->room.heading, page.title);
    ui_text(ui, (struct ui_look){THEME_GOLD, UI_HEADING, .width = width}, page.title);
    if (page.remark != NULL) {
        const enum text_align align = ui->room.narrow ? TEXT_ALIGN_LEFT : TEXT_ALIGN_RIGHT;
        const int least = ui_cells(ui, ui->room.narrow ? ui->room.columns : NARROWEST_DIALOG);
        ui_text(ui, (struct ui_look){THEME_DIM, .align = align, .width = least, .grow = 1},
                page.remark);
    }
    ui_end(ui);
    ui_picture(ui, (struct ui_box){.height = THEME_ROPES_HEIGHT});
    ui_end(ui);
}

void ui_begin_with(struct ui *ui, struct ui_page page)
{
    struct ui_tree *tree = begin_layer(
        ui, UI_LAYER_PAGE, (struct ui_node){.skin = page.open ? UI_SKIN_NONE : UI_SKIN_PAGE});
    tree->open = page.open;
    tree->bare = page.bare;
    tree->deaf_to = page.deaf_to;
    tree->typing = page.typing;
    if (page.title != NULL) {
        add_header(ui, page);
    }
    begin_body(ui, page.flush ? (struct ui_node){0}
                              : (struct ui_node){.box = {.widest = ui_cells(ui, WIDEST_PAGE)},
                                                 .pad_x = ui->margin,
                                                 .pad_y = ui->gap + 1});
}

void ui_begin(struct ui *ui, const char *title)
{
    ui_begin_with(ui, (struct ui_page){.title = title});
}

static int dialog_width(const struct ui *ui, struct ui_dialog dialog)
{
    return (dialog.width != 0 ? int_max(dialog.width, ui_cells(ui, NARROWEST_DIALOG))
                              : ui_cells(ui, WIDEST_DIALOG)) +
           2 * ui->margin;
}

void ui_begin_window(struct ui *ui, enum ui_layer layer, struct ui_dialog dialog)
{
    const uint32_t colour = dialog.colour != 0 ? dialog.colour : THEME_GOLD;
    const uint32_t key = ui_key_of(layer, dialog.id != NULL ? dialog.id : "");
    struct ui_tree *tree = begin_layer(ui, layer, (struct ui_node){0});
    if (tree->key != key) {
        tree->key = key;
        ui_forget(ui, layer);
        ui->happening_count = 0; /* They were meant for what was there before. */
    }
    tree->deaf_to = dialog.deaf_to;
    tree->typing = dialog.typing;
    ui_open(ui, (struct ui_node){.box = {.grow = 1, .centred = !dialog.at_top},
                                 .pad_x = ui->gap,
                                 .pad_y = ui->room.low ? ui->gap / 2 : ui->margin});
    ui_open(ui, (struct ui_node){UI_COLUMN,
                                 UI_SKIN_WINDOW,
                                 {.width = dialog.width != 0 ? 0 : ui_cells(ui, NARROWEST_DIALOG),
                                  .widest = dialog_width(ui, dialog),
                                  .grow = dialog.tall,
                                  .tight = true,
                                  .colour = colour},
                                 .pad_y = ui->room.low ? ui->gap - 1 : ui->margin - 2});
    if (dialog.title != NULL) {
        ui_open(ui, (struct ui_node){.pad_x = ui->margin, .pad_y = 1});
        ui_text(ui, (struct ui_look){.colour = colour, UI_HEADING, TEXT_ALIGN_CENTRE},
                dialog.title);
        ui_end(ui);
    }
    begin_body(ui, (struct ui_node){.pad_x = ui->margin, .pad_y = ui->gap});
}

void ui_modal(struct ui *ui, struct ui_dialog dialog)
{
    ui_begin_window(ui, UI_LAYER_MODAL, dialog);
}

/* Input and focus */

const struct input *ui_input(const struct ui *ui)
{
    return &ui->input;
}

bool ui_has_input(const struct ui *ui)
{
    return ui->reacting;
}

enum device ui_device(const struct ui *ui)
{
    return ui->device;
}

void ui_swallow(struct ui *ui)
{
    ui->happening_count = 0;
    ui->sound = UI_SOUND_NONE;
}

void ui_swallow_from(struct ui *ui, enum device device)
{
    for (size_t i = 0; i < ui->happening_count; i++) {
        struct ui_happening *happening = &ui->happenings[i];
        happening->steps[device] = 0;
        if (happening->device == device) {
            happening->event = (struct ui_event){0};
        }
    }
}

void ui_play(struct ui *ui, enum ui_sound sound)
{
    ui->sound = sound;
}

bool ui_focused(const struct ui *ui, const char *id)
{
    return ui->trees[ui->layer].focus[UI_SHARED_FOCUS].key == ui_key_of(ui->layer, id);
}

const char *ui_about(const struct ui *ui)
{
    return ui->trees[ui->layer].about;
}

void ui_focus(struct ui *ui, const char *id)
{
    ui->revealed = ui->trees[ui->layer].focus[UI_SHARED_FOCUS].key = ui_key_of(ui->layer, id);
}

void ui_focus_owners(struct ui *ui, uint32_t owners, const char *id)
{
    ui->revealed = ui_key_of(ui->layer, id);
    for (int focus = 0; focus < UI_FOCUS_COUNT; focus++) {
        if (focus == UI_SHARED_FOCUS ? owners == 0 : (owners >> focus & 1) != 0) {
            ui->trees[ui->layer].focus[focus].key = ui->revealed;
        }
    }
}
