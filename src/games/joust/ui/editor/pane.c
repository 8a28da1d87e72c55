#include "games/joust/ui/editor/pane.h"

#include "core/base/ascii.h"
#include "core/ui/theme.h"

#include <string.h>

enum {
    GUTTER_WIDTH = 31,
    BAR_ROOM = 5,
    DOUBLE_CLICK_TICKS = 20,
    SELECTION_COLOUR = 0x34468C,
    ROW_TINT = 35,
    ERROR_ROW_TINT = 16,
    FOUND_TINT = 30,
    ERROR_TINT = 65,
};

/* With no text yet. */
static struct pane_view empty_view(const struct pane *pane)
{
    struct pane_view view = {pane->area, .row_height = PANE_ROW_HEIGHT};
    if (!pane->bare) {
        view.area.w -= BAR_ROOM;
        view.gutter = GUTTER_WIDTH;
    }
    return view;
}

/* It borrows the editor's rows, so it is not to be freed. */
static struct pane_view view_of(const struct pane *pane, const struct editor *editor)
{
    struct pane_view view = empty_view(pane);
    view.rows = editor->rows;
    view.top = editor->top;
    return view;
}

struct editor_shape pane_shape(const struct pane *pane, size_t limit)
{
    const struct pane_view view = empty_view(pane);
    return (struct editor_shape){(view.area.w - view.gutter) / FONT_SMALL_WIDTH,
                                 view.area.h / view.row_height, limit};
}

/* Above or below the pane is the row just out of view, so that dragging there scrolls. */
static size_t offset_at(const struct pane *pane, const struct editor *editor, int x, int y)
{
    const int left = pane->area.x + empty_view(pane).gutter;
    const int shown = y < pane->area.y ? -1 : (y - pane->area.y) / PANE_ROW_HEIGHT;
    const int row = editor->top + int_min(shown, editor->shape.height);
    if (row < 0 || row >= editor->rows.count) {
        return row < 0 ? 0 : editor->text.size;
    }
    return rows_offset(&editor->rows, row, (x - left + FONT_SMALL_WIDTH / 2) / FONT_SMALL_WIDTH);
}

static void click(struct pane *pane, struct editor *editor, const struct mouse *mouse)
{
    const size_t offset = offset_at(pane, editor, mouse->press_x, mouse->press_y);
    pane->word_clicked = pane->double_click_ticks > 0 && offset == editor->cursor;
    pane->double_click_ticks = DOUBLE_CLICK_TICKS;
    editor_place(editor, offset, false);
    if (pane->word_clicked) {
        editor_select_word(editor);
    }
}

void pane_update(struct pane *pane, struct editor *editor, const struct input *input)
{
    const struct mouse *mouse = &input->mouse;
    struct pane_view view = view_of(pane, editor);
    pane->double_click_ticks = int_max(0, pane->double_click_ticks - 1);
    if (pane_view_follow_mouse(&view, input)) {
        editor_scroll(editor, view.top - editor->top);
    } else if (input_dragging(input, view.area)) {
        if (mouse->clicked) {
            click(pane, editor, mouse);
        }
        if (!pane->word_clicked) {
            editor_place(editor, offset_at(pane, editor, mouse->x, mouse->y), true);
        }
    }
}

static void tint_row(const struct pane_view *view, struct canvas *canvas, struct rect cell,
                     uint32_t colour, int percent)
{
    canvas_tint(canvas, (struct rect){view->area.x, cell.y, view->area.w, cell.h}, colour, percent);
}

static void draw_problems(const struct pane_view *view, struct canvas *canvas,
                          const struct pane_marks *marks)
{
    size_t count = 0;
    const struct diagnostic *warnings =
        marks->compiled != NULL ? warrior_warnings(marks->compiled, &count) : NULL;
    for (size_t i = 0; i < count; i++) {
        const struct rect cell =
            pane_view_cell(view, difference_follow(marks->since, warnings[i].offset));
        canvas_tint(canvas, cell, THEME_GOLD, ROW_TINT);
        canvas_fill(canvas, (struct rect){cell.x, cell.y + cell.h - 1, cell.w, 1}, THEME_GOLD);
    }
    if (marks->error != NULL && marks->error->line > 0) {
        const struct rect cell = pane_view_cell(view, marks->error->offset);
        tint_row(view, canvas, cell, THEME_BAD, ERROR_ROW_TINT);
        canvas_tint(canvas, (struct rect){cell.x - 1, cell.y, cell.w + 2, cell.h}, THEME_BAD,
                    ERROR_TINT);
    }
}

static void draw_pair(const struct pane_view *view, struct canvas *canvas, struct search_pair pair)
{
    const size_t ends[] = {pair.bracket, pair.partner};
    const uint32_t colour = pair.partner != SEARCH_NOWHERE ? THEME_GOOD : THEME_BAD;
    for (size_t i = 0; i < COUNT_OF(ends) && ends[i] != SEARCH_NOWHERE; i++) {
        const struct rect cell = pane_view_cell(view, ends[i]);
        canvas_tint(canvas, cell, colour, ROW_TINT);
        canvas_fill(canvas, (struct rect){cell.x, cell.y + cell.h - 1, cell.w, 1}, colour);
    }
}

static void draw_found(const struct pane_view *view, struct canvas *canvas,
                       const struct editor *editor, const char *found)
{
    const size_t end =
        rows_get(&view->rows, int_min(view->rows.count, view->top + editor->shape.height) - 1).end;
    for (size_t at = rows_get(&view->rows, view->top).start; at < end; at++) {
        if (ascii_has_prefix_fold(view->rows.text + at, found)) {
            pane_view_tint(view, canvas, at, at + strlen(found), THEME_SECOND, FOUND_TINT);
            at += strlen(found) - 1;
        }
    }
}

void pane_draw(const struct pane *pane, struct canvas *canvas, const struct editor *editor,
               const struct pane_marks *marks)
{
    struct pane_view view = view_of(pane, editor);
    view.warrior = marks->compiled;
    view.since = marks->since;
    const struct rect clip = canvas_clip(canvas, pane->area);
    const struct rect cursor = pane_view_cell(&view, editor->cursor);
    const struct editor_span selection = editor_selection(editor);
    if (marks->cursor && !pane->bare) {
        tint_row(&view, canvas, cursor, THEME_LINE, ROW_TINT);
    }
    draw_problems(&view, canvas, marks);
    if (marks->found != NULL && marks->found[0] != '\0') {
        draw_found(&view, canvas, editor, marks->found);
    }
    pane_view_tint(&view, canvas, selection.start, selection.end, SELECTION_COLOUR, 100);
    if (marks->pair != NULL) {
        draw_pair(&view, canvas, *marks->pair);
    }
    pane_view_draw(&view, canvas);
    if (marks->cursor) {
        canvas_fill(canvas,
                    (struct rect){int_max(pane->area.x, cursor.x - 1), cursor.y, 1, cursor.h},
                    THEME_GOLD);
    }
    canvas->clip = clip;
}
