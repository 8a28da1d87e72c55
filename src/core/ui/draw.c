#include "core/ui/focus.h"
#include "core/ui/pointer.h"
#include "core/ui/session.h"

enum { VEIL_PERCENT = 70, SCROLL_BAR_WIDTH = 3, LEAST_THUMB = 8, LIST_MARK_WIDTH = 2 };

/* Fingers have no use for a focus. */
static bool is_lit(const struct ui *ui, const struct ui_node *node)
{
    const bool active = node->layer == ui->top && !ui->surroundings.beneath;
    return active &&
           (pointer_is_on(ui, node) || (focus_is_on(ui, node) && (!ui->room.touch || ui->by_keys)));
}

static bool turns_gold(const struct ui_node *node)
{
    return node->skin == UI_SKIN_MENU_ROW || node->skin == UI_SKIN_BUTTON ||
           node->skin == UI_SKIN_PRIMARY;
}

/* Whether it stands on gold, where only dark ink can be read. */
static bool is_on_gold(const struct ui *ui, const struct ui_node *node)
{
    while (node != NULL && !turns_gold(node)) {
        node = ui_parent(ui, node);
    }
    return node != NULL && is_lit(ui, node);
}

static void draw_button(const struct ui *ui, const struct ui_node *node, struct canvas *canvas)
{
    if (is_lit(ui, node)) {
        theme_raised(canvas, node->rect, THEME_GOLD);
    } else if (node->skin != UI_SKIN_MENU_ROW) {
        theme_raised(canvas, node->rect, node->skin == UI_SKIN_PRIMARY ? THEME_GO : THEME_LINE);
    } else if (ui->room.touch) {
        theme_raised(canvas, node->rect, THEME_PLATE);
    }
}

static void draw_list_row(const struct ui *ui, const struct ui_node *node, struct canvas *canvas)
{
    const struct rect rect = node->rect;
    const bool lit = is_lit(ui, ui_parent(ui, node)) || ui->room.touch;
    if (node->selected || pointer_is_on(ui, node)) {
        theme_box(canvas, rect, lit ? THEME_LINE : THEME_PLATE);
        canvas_fill(canvas, (struct rect){rect.x, rect.y + 1, LIST_MARK_WIDTH, rect.h - 2},
                    lit ? THEME_GOLD : THEME_EDGE);
    } else if (ui->room.touch) {
        canvas_fill(canvas, (struct rect){rect.x, rect.y + rect.h - 1, rect.w, 1}, THEME_PLATE);
    }
}

static void draw_tab(const struct ui *ui, const struct ui_node *node, struct canvas *canvas)
{
    const struct rect rect = node->rect;
    const bool lit = is_lit(ui, ui_parent(ui, node));
    theme_box(canvas, rect, node->selected ? THEME_LINE : THEME_PANEL);
    if (node->selected) {
        canvas_fill(canvas, (struct rect){rect.x, rect.y + rect.h - 2, rect.w, 2}, THEME_GOLD);
    }
    if (node->selected && lit) {
        canvas_outline(canvas, rect, THEME_GOLD);
    }
}

static void draw_skin(const struct ui *ui, const struct ui_node *node, struct canvas *canvas)
{
    const struct rect rect = node->rect;
    switch (node->skin) {
    case UI_SKIN_NONE:
        break;
    case UI_SKIN_PAGE:
        theme_backdrop(canvas, rect);
        break;
    case UI_SKIN_PANEL:
        theme_plate(canvas, rect, node->box.colour, node->is_control && is_lit(ui, node));
        break;
    case UI_SKIN_WINDOW:
        theme_frame(canvas, rect, node->box.colour);
        break;
    case UI_SKIN_BAR:
        canvas_fill(canvas, rect, THEME_SHADOW);
        break;
    case UI_SKIN_MENU_ROW:
    case UI_SKIN_BUTTON:
    case UI_SKIN_PRIMARY:
        draw_button(ui, node, canvas);
        break;
    case UI_SKIN_LIST_ROW:
        draw_list_row(ui, node, canvas);
        break;
    case UI_SKIN_TAB:
        draw_tab(ui, node, canvas);
        break;
    case UI_SKIN_KEY:
        theme_box(canvas, rect, THEME_LINE);
        break;
    }
}

static void draw_text(const struct ui *ui, const struct ui_node *node, struct canvas *canvas)
{
    struct text_style style = node->style;
    const bool on_gold = is_on_gold(ui, node);
    style.colour = on_gold ? THEME_BACKGROUND : style.colour;
    text_draw_spans(canvas, node->rect, style, node->text, node->spans,
                    on_gold ? 0 : node->span_count);
}

static void draw_scroll_bar(const struct ui *ui, const struct ui_node *node, struct canvas *canvas)
{
    const struct rect track = {node->rect.x + node->rect.w - SCROLL_BAR_WIDTH - 1, node->rect.y + 1,
                               SCROLL_BAR_WIDTH, node->rect.h - 2};
    const int height = int_max(LEAST_THUMB, track.h * node->rect.h / node->content_height);
    const int top = (int)((int64_t)(track.h - height) * node->scroll / node->most_scroll);
    canvas_fill(canvas, track, THEME_LINE);
    canvas_fill(canvas, (struct rect){track.x, track.y + top, track.w, height},
                !node->is_control && is_lit(ui, node) ? THEME_GOLD : THEME_DIM);
}

static void draw_node(const struct ui *ui, const struct ui_node *node, struct screen *screen)
{
    struct canvas *canvas = &screen->canvas;
    canvas->clip = node->clip;
    draw_skin(ui, node, canvas);
    if (node->kind == UI_TEXT) {
        draw_text(ui, node, canvas);
    }
    if (node->box.paint != NULL) {
        struct ui_room room = ui->room;
        room.text.colour = is_on_gold(ui, node) ? THEME_BACKGROUND : THEME_TEXT;
        canvas->clip = rect_intersect(node->clip, node->rect);
        node->box.paint(node->box.context,
                        &(struct ui_place){screen, canvas, node->rect, room, node->box.index,
                                           is_lit(ui, node), pointer_is_on(ui, node)});
    }
    if (node->most_scroll > 0) {
        canvas->clip = node->clip;
        draw_scroll_bar(ui, node, canvas);
    }
}

static void draw_layer(const struct ui *ui, enum ui_layer layer, struct screen *screen)
{
    const bool covered = layer != ui->top || ui->surroundings.beneath;
    const int bar = ui->trees[layer].bar;
    const int end = covered && bar != UI_NOWHERE ? bar : ui->count;
    for (int i = 0; i < end; i++) {
        const struct ui_node *node = &ui->nodes[i];
        if (node->layer == layer && !rect_empty(rect_intersect(node->rect, node->clip))) {
            draw_node(ui, node, screen);
        }
    }
    screen->canvas.clip = canvas_bounds(&screen->canvas);
}

void ui_start_frame(const struct ui *ui, struct screen *screen)
{
    const struct ui_tree *page = &ui->trees[UI_LAYER_PAGE];
    (page->root != UI_NOWHERE && page->open ? screen_open : screen_clear)(screen, THEME_BACKGROUND);
}

void ui_draw(const struct ui *ui, struct screen *screen)
{
    draw_layer(ui, UI_LAYER_PAGE, screen);
    if (ui->top != UI_LAYER_PAGE && !ui->surroundings.beneath) {
        screen_tint(screen, THEME_SHADOW, VEIL_PERCENT);
        draw_layer(ui, ui->top, screen);
    }
}
