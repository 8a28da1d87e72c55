#include "core/ui/layout.h"

#include "core/base/memory.h"

#include <limits.h>
#include <stdlib.h>

/* The least that shows of what scrolls, in rows or lines, and of cut text, in characters. */
enum { LEAST_ROWS = 2, LEAST_LINES = 2, LEAST_CUT_TEXT = 4 };

/* A part of a line, or a line of a box, while room is shared out. */
struct span {
    int least;
    int wanted;
    int most;
    int grow;
    int size;
};

static int limit_of(int most)
{
    return most != 0 ? most : INT_MAX;
}

/* Moves each span the same share of the way from one size to another, to add `room` in all. */
static void blend(struct span *spans, int count, int room, bool to_least)
{
    int64_t total = 0;
    for (int i = 0; i < count; i++) {
        total += (to_least ? spans[i].least : spans[i].wanted) - spans[i].size;
    }
    for (int i = 0; i < count && total > 0; i++) {
        const int lack = (to_least ? spans[i].least : spans[i].wanted) - spans[i].size;
        const int part = room >= total ? lack : (int)((int64_t)room * lack / total);
        spans[i].size += part;
        room -= part;
        total -= lack;
    }
}

static int spare_of(const struct span *spans, int count, int room)
{
    for (int i = 0; i < count; i++) {
        room -= spans[i].size;
    }
    return room;
}

/* First each gets the least that it needs, then what it wants, and then those that grow get the
 * rest. Returns what is left. */
static int share(struct span *spans, int count, int room)
{
    blend(spans, count, room, true);
    blend(spans, count, spare_of(spans, count, room), false);
    int spare = spare_of(spans, count, room);
    for (int before = 0; spare > 0 && spare != before;) {
        int weight = 0;
        before = spare;
        for (int i = 0; i < count; i++) {
            weight += spans[i].size < spans[i].most ? spans[i].grow : 0;
        }
        for (int i = 0, left = spare; i < count && weight > 0; i++) {
            if (spans[i].size < spans[i].most) {
                const int part = left * spans[i].grow / weight;
                const int taken = int_min(part, spans[i].most - spans[i].size);
                left -= part;
                weight -= spans[i].grow;
                spans[i].size += taken;
                spare -= taken;
            }
        }
    }
    return spare;
}

static int gap_of(const struct ui *ui, const struct ui_node *node)
{
    return node->box.tight || node->kind == UI_LIST ? 0 : ui->gap;
}

/* A menu's rows stand close together. */
static int gap_below(const struct ui *ui, const struct ui_node *node, const struct ui_node *above)
{
    const struct ui_node *below = ui_node_at(ui, above->next);
    const bool rows = above->skin == UI_SKIN_MENU_ROW && below->skin == UI_SKIN_MENU_ROW;
    return rows ? ui->room.touch * ui->gap / 2 : gap_of(ui, node);
}

/* A body's scroll bar stands in its margin or, if it has none, over its edge. */
static int side_pads(const struct ui *ui, const struct ui_node *node)
{
    const bool barred = node->box.scrolls && node != ui_node_at(ui, ui->trees[node->layer].body);
    return node->pad_x + int_max(node->pad_x, barred ? UI_SCROLL_BAR_ROOM : 0);
}

/* Widths */

static void keep_widths(struct ui *ui, const struct ui_node *list, int *least, int *natural)
{
    struct ui_memory *memory = ui_remember(ui, list->key);
    if (memory->rows == list->rows) {
        *least = int_max(*least, memory->least_width);
        *natural = int_max(*natural, memory->natural_width);
    }
    memory->rows = list->rows;
    memory->least_width = *least;
    memory->natural_width = *natural;
}

static void measure_width(struct ui *ui, struct ui_node *node)
{
    int least = 0;
    int natural = 0;
    if (node->kind == UI_TEXT) {
        natural = text_natural_width(node->style, node->text);
        least = node->cut ? int_min(natural, LEAST_CUT_TEXT * text_cell_width(node->style))
                          : text_least_width(node->style, node->text);
    }
    const bool stacks = node->kind == UI_COLUMN || node->kind == UI_LIST;
    UI_EACH_CHILD(ui, node, child) {
        const int gap = child->next != UI_NOWHERE ? gap_of(ui, node) : 0;
        least = node->kind == UI_ROW ? least + child->least_width + gap
                                     : int_max(least, child->least_width);
        natural =
            stacks ? int_max(natural, child->natural_width) : natural + child->natural_width + gap;
    }
    if (node->kind == UI_LIST) {
        keep_widths(ui, node, &least, &natural);
    }
    const bool rigid =
        node->kind != UI_TEXT && node->first_child == UI_NOWHERE && node->box.grow == 0;
    const int target = node->is_control ? ui->room.target : 0;
    node->least_width =
        int_max(int_max(least + side_pads(ui, node), target), rigid * node->box.width);
    natural = node->box.width != 0 && node->skin != UI_SKIN_WINDOW
                  ? node->box.width
                  : int_max(node->box.width, natural + side_pads(ui, node));
    node->natural_width = int_max(node->least_width, int_min(natural, limit_of(node->box.widest)));
}

/* What a part has before any growing. */
static int basis_of(const struct ui_node *node)
{
    return node->box.grow != 0 && node->box.width == 0 ? node->least_width : node->natural_width;
}

static bool split_fits(const struct ui *ui, const struct ui_node *node, int room)
{
    room += gap_of(ui, node);
    UI_EACH_CHILD(ui, node, child) {
        room -= int_max(child->box.width, child->least_width) + gap_of(ui, node);
    }
    return room >= 0;
}

static int grid_columns(const struct ui *ui, const struct ui_node *node, int room)
{
    int count = 0;
    int widest = 1;
    UI_EACH_CHILD(ui, node, child) {
        count++;
        widest = int_max(widest, basis_of(child));
    }
    const int gap = gap_of(ui, node);
    const int most = int_max(1, (room + gap) / (widest + gap));
    const int lines = int_max(1, (count + most - 1) / most);
    return int_max(1, (count + lines - 1) / lines);
}

static void place_line(const struct ui *ui, const struct ui_node *node, struct ui_node *first,
                       int room, struct span *spans)
{
    const int gap = gap_of(ui, node);
    int count = 0;
    for (const struct ui_node *part = first; part != NULL && part->line == first->line;
         part = ui_node_at(ui, part->next)) {
        const int basis = node->kind == UI_FLOW ? part->natural_width : basis_of(part);
        spans[count++] =
            (struct span){part->least_width, basis, limit_of(part->box.widest), part->box.grow, 0};
    }
    const int spare = share(spans, count, int_max(0, room - gap * (count - 1)));
    int x = node->rect.x + node->pad_x + (node->box.centred ? spare / 2 : 0);
    for (int i = 0; i < count; i++, first = ui_node_at(ui, first->next)) {
        first->rect.x = x;
        first->rect.w = spans[i].size;
        x += spans[i].size + gap;
    }
}

static void place_in_columns(const struct ui *ui, const struct ui_node *node, int room, int columns)
{
    const int gap = gap_of(ui, node);
    int index = 0;
    UI_EACH_CHILD(ui, node, child) {
        const int column = index % columns;
        const int left = (room + gap) * column / columns;
        const int width = (room + gap) * (column + 1) / columns - gap - left;
        const bool hugs = child->skin == UI_SKIN_WINDOW && child->box.width != 0;
        child->line = index++ / columns;
        child->rect.w = int_min(width, hugs ? child->natural_width : limit_of(child->box.widest));
        child->rect.x = node->rect.x + node->pad_x + left + (width - child->rect.w) / 2;
    }
}

static void place_in_lines(const struct ui *ui, const struct ui_node *node, int room,
                           struct span *spans)
{
    int line = 0;
    int used = 0;
    UI_EACH_CHILD(ui, node, child) {
        if (node->kind == UI_FLOW && used > 0 && used + child->natural_width > room) {
            line++;
            used = 0;
        }
        child->line = line;
        used += child->natural_width + gap_of(ui, node);
    }
    line = UI_NOWHERE;
    UI_EACH_CHILD(ui, node, child) {
        if (child->line != line) {
            line = child->line;
            place_line(ui, node, child, room, spans);
        }
    }
}

/* From here on a split is a row or a column. */
static void place_across(const struct ui *ui, struct ui_node *node, struct span *spans)
{
    const int room = int_max(0, node->rect.w - side_pads(ui, node));
    if (node->kind == UI_SPLIT) {
        node->kind = split_fits(ui, node, room) ? UI_ROW : UI_COLUMN;
    }
    if (node->kind == UI_ROW || node->kind == UI_FLOW) {
        place_in_lines(ui, node, room, spans);
    } else {
        place_in_columns(ui, node, room, node->kind == UI_GRID ? grid_columns(ui, node, room) : 1);
    }
}

/* Heights */

/* Fills in a span for each line, and the sum of the gaps. Returns how many there are. */
static int list_lines(const struct ui *ui, const struct ui_node *node, struct span *spans,
                      int *gaps)
{
    int count = 0;
    *gaps = 0;
    UI_EACH_CHILD(ui, node, child) {
        if (child->line == count) {
            spans[count++] = (struct span){0};
        }
        struct span *span = &spans[child->line];
        span->least = int_max(span->least, child->least_height);
        span->wanted = int_max(span->wanted, child->wanted_height);
        span->most =
            int_max(span->most, node->kind == UI_ROW ? INT_MAX : limit_of(child->box.tallest));
        span->grow = node->kind == UI_COLUMN ? child->box.grow : node->kind != UI_FLOW;
        if (child->next != UI_NOWHERE && ui->nodes[child->next].line != child->line) {
            *gaps += gap_below(ui, node, child);
        }
    }
    return count;
}

static void measure_list(struct ui *ui, struct ui_node *node)
{
    struct ui_memory *memory = ui_remember(ui, node->key);
    int height = memory->rect.w == node->rect.w ? memory->row_height : 0;
    UI_EACH_CHILD(ui, node, row) {
        height = int_max(height, row->wanted_height);
    }
    memory->reveal = memory->reveal || memory->rect.w != node->rect.w;
    memory->row_height = int_max(height, ui_lines(ui, 1));
    node->content_height = node->wanted_height = node->rows * memory->row_height;
    node->least_height = int_min(node->rows, LEAST_ROWS) * memory->row_height;
}

static void measure_lines(const struct ui *ui, struct ui_node *node, struct span *spans)
{
    int gaps = 0;
    const int count = list_lines(ui, node, spans, &gaps);
    node->content_height = node->wanted_height = gaps + 2 * node->pad_y;
    for (int i = 0; i < count; i++) {
        node->content_height += spans[i].least;
        node->wanted_height += spans[i].wanted;
    }
    const int window = int_max(ui_lines(ui, LEAST_LINES), ui->room.target) + 2 * node->pad_y;
    node->least_height =
        node->box.scrolls ? int_min(node->content_height, window) : node->content_height;
}

static void measure_height(struct ui *ui, struct ui_node *node, struct span *spans)
{
    if (node->kind == UI_TEXT) {
        node->least_height = node->wanted_height =
            node->cut ? text_cell_height(node->style)
                      : text_wrapped_height(node->rect.w, node->style, node->text);
    } else if (node->kind == UI_LIST) {
        measure_list(ui, node);
    } else {
        measure_lines(ui, node, spans);
    }
    const int target = node->is_control ? ui->room.target : 0;
    const int wanted = int_max(node->wanted_height, node->rect.w * node->box.aspect / 100);
    node->least_height = int_max(node->least_height, int_max(node->box.height, target));
    node->wanted_height = int_max(node->least_height, int_min(wanted, limit_of(node->box.tallest)));
}

void layout_measure(struct ui *ui)
{
    struct span *spans = memory_new((size_t)ui->count, sizeof *spans);
    for (int i = ui->count - 1; i >= 0; i--) {
        measure_width(ui, &ui->nodes[i]);
    }
    for (int i = 0; i < ui->count; i++) {
        struct ui_node *node = &ui->nodes[i];
        if (node->parent == UI_NOWHERE) {
            node->rect = node->clip = canvas_bounds(&ui->surroundings.screen->canvas);
        }
        place_across(ui, node, spans);
    }
    for (int i = ui->count - 1; i >= 0; i--) {
        measure_height(ui, &ui->nodes[i], spans);
    }
    free(spans);
}

static void take_scroll(struct ui *ui, struct ui_node *node)
{
    node->most_scroll = int_max(0, node->content_height - node->rect.h);
    node->scroll = ui_remember(ui, node->key)->scroll;
    ui_scroll(ui, node, 0);
}

static void place_rows(struct ui *ui, struct ui_node *node)
{
    struct ui_memory *memory = ui_remember(ui, node->key);
    const int height = memory->row_height;
    if (memory->reveal || memory->rect.h != node->rect.h) {
        const int top = memory->selected * height;
        memory->scroll = int_min(top, int_max(memory->scroll, top + height - node->rect.h));
    }
    take_scroll(ui, node);
    int end = node->first_row;
    UI_EACH_CHILD(ui, node, row) {
        row->rect.y = node->rect.y + end++ * height - node->scroll;
        row->rect.h = height;
    }
    const bool lacking = node->first_row > node->scroll / height ||
                         (end < node->rows && end * height < node->scroll + node->rect.h);
    memory->reveal = memory->reveal && lacking;
    ui->unsettled = ui->unsettled || lacking;
}

static void place_down(struct ui *ui, struct ui_node *node, struct span *spans)
{
    if (node->box.scrolls) {
        take_scroll(ui, node);
    }
    int gaps = 0;
    const int count = list_lines(ui, node, spans, &gaps);
    for (int i = 0; i < count && node->kind == UI_COLUMN; i++) {
        spans[i].wanted = spans[i].grow != 0 ? spans[i].least : spans[i].wanted;
    }
    const int room = node->rect.h + node->most_scroll - gaps - 2 * node->pad_y;
    const int spare = share(spans, count, int_max(0, room));
    const bool centred = node->kind == UI_FLOW || (node->box.centred && node->kind == UI_COLUMN);
    int y = node->rect.y + node->pad_y - node->scroll + (centred ? spare / 2 : 0);
    UI_EACH_CHILD(ui, node, child) {
        const int line = spans[child->line].size;
        const bool own_height = child->kind == UI_TEXT || child->skin == UI_SKIN_KEY;
        child->rect.h =
            own_height ? child->least_height
                       : int_min(line, int_max(child->least_height, limit_of(child->box.tallest)));
        child->rect.y = y + (node->kind == UI_COLUMN ? 0 : (line - child->rect.h) / 2);
        if (child->next != UI_NOWHERE && ui->nodes[child->next].line != child->line) {
            y += line + gap_below(ui, node, child);
        }
    }
}

void layout_place(struct ui *ui)
{
    struct span *spans = memory_new((size_t)ui->count, sizeof *spans);
    for (int i = 0; i < ui->count; i++) {
        struct ui_node *node = &ui->nodes[i];
        if (node->kind == UI_LIST) {
            place_rows(ui, node);
        } else {
            place_down(ui, node, spans);
        }
        if (node->box.hidden) {
            node->clip = (struct rect){0};
        }
        UI_EACH_CHILD(ui, node, child) {
            child->clip =
                node->most_scroll > 0 ? rect_intersect(node->clip, node->rect) : node->clip;
        }
        if (node->key != 0 && (node->is_control || node->box.scrolls) &&
            node->skin != UI_SKIN_LIST_ROW) {
            struct ui_memory *memory = ui_remember(ui, node->key);
            ui->unsettled =
                ui->unsettled || memory->rect.w != node->rect.w || memory->rect.h != node->rect.h;
            memory->rect = node->rect;
            memory->layer = node->layer;
        }
    }
    free(spans);
}

void layout_reveal(struct ui *ui, const struct ui_node *node)
{
    const int uncovered = ui->surroundings.screen->canvas.height - ui->room.covered;
    struct rect rect = rect_inset(node->rect, -ui->gap);
    for (struct ui_node *outer = ui_scroller_of(ui, ui_parent(ui, node)); outer != NULL;
         outer = ui_scroller_of(ui, ui_parent(ui, outer))) {
        const int foot = int_min(outer->rect.y + outer->rect.h, uncovered);
        const int before = outer->scroll;
        ui_scroll(ui, outer, int_min(rect.y - outer->rect.y, int_max(0, rect.y + rect.h - foot)));
        rect.y -= outer->scroll - before;
    }
}
