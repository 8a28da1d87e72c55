#include "games/joust/ui/editor/pane.h"

#include "core/base/utf8.h"
#include "core/scene/theme.h"

#include "games/joust/ui/parts/figures.h"
#include "games/joust/ui/parts/highlight.h"
#include <string.h>

enum {
    GUTTER_WIDTH = 31,
    GUTTER_GAP = 7,
    GUTTER_MODULUS = 10000, /* The gutter has room for the last four digits. */
    BAR_ROOM = 5,
    BAR_WIDTH = 3,
    WHEEL_ROWS = 3,
    DOUBLE_CLICK_TICKS = 20,
    RUN_SIZE = SCREEN_WIDTH / FONT_SMALL_WIDTH * UTF8_MAX_BYTES + 1,
    SELECTION_COLOUR = 0x34468C,
    ROW_TINT = 35,
    ERROR_ROW_TINT = 16,
    ERROR_TINT = 65,
};

static struct rect text_area(const struct pane *pane)
{
    const struct rect area = pane->area;
    return pane->bare ? area
                      : (struct rect){area.x + GUTTER_WIDTH, area.y,
                                      area.w - GUTTER_WIDTH - BAR_ROOM, area.h};
}

static struct rect bar_area(const struct pane *pane)
{
    const struct rect area = pane->area;
    return (struct rect){area.x + area.w - BAR_ROOM, area.y, BAR_ROOM, area.h};
}

struct editor_shape pane_shape(const struct pane *pane, size_t limit)
{
    const struct rect area = text_area(pane);
    return (struct editor_shape){area.w / FONT_SMALL_WIDTH, area.h / PANE_ROW_HEIGHT, limit};
}

/* Above or below the pane is the row just out of view, so that dragging there scrolls. */
static size_t offset_at(const struct pane *pane, const struct editor *editor, int x, int y)
{
    const struct rect area = text_area(pane);
    const int shown = y < area.y ? -1 : (y - area.y) / PANE_ROW_HEIGHT;
    const int row = editor->top + int_min(shown, editor->shape.height);
    if (row < 0 || row >= editor->rows.count) {
        return row < 0 ? 0 : editor->text.size;
    }
    return rows_offset(&editor->rows, &editor->text, row,
                       (x - area.x + FONT_SMALL_WIDTH / 2) / FONT_SMALL_WIDTH);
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
    pane->double_click_ticks = int_max(0, pane->double_click_ticks - 1);
    if (!pane->bare && input_dragging(input, bar_area(pane))) {
        const int64_t down = int_clamp(mouse->y - pane->area.y, 0, pane->area.h);
        const int middle = (int)(down * editor->rows.count / pane->area.h);
        editor_scroll(editor, middle - editor->shape.height / 2 - editor->top);
    } else if (input_dragging(input, pane->area)) {
        if (mouse->clicked) {
            click(pane, editor, mouse);
        }
        if (!pane->word_clicked) {
            editor_place(editor, offset_at(pane, editor, mouse->x, mouse->y), true);
        }
    }
    if (rect_contains(pane->area, mouse->x, mouse->y)) {
        editor_scroll(editor, -mouse->wheel * WHEEL_ROWS);
    }
}

/* For text that has not compiled yet. A digit is code if it follows a star. */
static bool looks_like_code(const char *text, size_t at)
{
    enum { LONGEST_COUNT = 8 };
    size_t start = at;
    while (start > 0 && at - start < LONGEST_COUNT && text[start] >= '0' && text[start] <= '9') {
        start--;
    }
    return text[start] != '\0' && strchr(start < at ? "*%" : "+-<>[].(){}*%", text[start]) != NULL;
}

static uint32_t colour_at(const struct editor *editor, const struct pane_marks *marks, size_t at)
{
    const struct difference since = marks->since;
    bool code;
    if (marks->compiled == NULL || (at >= since.start && at < since.new_end)) {
        code = looks_like_code(editor->text.data, at);
    } else {
        const size_t then = at < since.start ? at : at - since.new_end + since.old_end;
        code = warrior_role(marks->compiled, then) != WARRIOR_COMMENT;
    }
    return code ? highlight_code(editor->text.data[at]) : HIGHLIGHT_COMMENT;
}

static struct rect row_rect(const struct pane *pane, const struct editor *editor, int row)
{
    const struct rect area = text_area(pane);
    return (struct rect){area.x, area.y + (row - editor->top) * PANE_ROW_HEIGHT, area.w,
                         PANE_ROW_HEIGHT};
}

static struct rect cell_rect(const struct pane *pane, const struct editor *editor, size_t offset)
{
    offset = offset < editor->text.size ? offset : editor->text.size;
    struct rect cell = row_rect(pane, editor, rows_find(&editor->rows, offset));
    cell.x += rows_cell(&editor->rows, &editor->text, offset) * FONT_SMALL_WIDTH;
    cell.w = FONT_SMALL_WIDTH;
    return cell;
}

/* Draws from `*at` for as long as the colour stays the same, and returns the next x. */
static int draw_run(const struct pane *pane, struct canvas *canvas, const struct editor *editor,
                    const struct pane_marks *marks, struct rect place, size_t *at, size_t end)
{
    const uint32_t colour = pane->bare ? THEME_TEXT : colour_at(editor, marks, *at);
    char run[RUN_SIZE];
    size_t size = 0;
    do {
        const size_t start = *at;
        const uint32_t character = utf8_next(editor->text.data, end, at);
        if (utf8_is_control(character)) {
            run[size++] = character == '\n' || character == '\t' ? ' ' : '?';
        } else {
            memcpy(run + size, editor->text.data + start, *at - start);
            size += *at - start;
        }
    } while (*at < end && (pane->bare || colour_at(editor, marks, *at) == colour));
    run[size] = '\0';
    return text_draw(canvas, place.x, place.y, (struct text_style){.colour = colour}, run);
}

static void draw_row(const struct pane *pane, struct canvas *canvas, const struct editor *editor,
                     const struct pane_marks *marks, int index)
{
    const struct row *row = &editor->rows.items[index];
    const size_t end = rows_end(&editor->rows, &editor->text, index);
    const struct editor_span selection = editor_selection(editor);
    struct rect place = row_rect(pane, editor, index);
    if (selection.start < end && selection.end > row->start) {
        const size_t from = selection.start > row->start ? selection.start : row->start;
        const size_t to = selection.end < end ? selection.end : end;
        struct rect band = cell_rect(pane, editor, from);
        band.w *= (int)utf8_length(editor->text.data + from, to - from);
        canvas_fill(canvas, band, SELECTION_COLOUR);
    }
    if (!pane->bare && (row->column == 1 || index == editor->top)) {
        const bool wrong = marks->error != NULL && marks->error->line == row->line;
        const struct text_style style = {wrong ? THEME_BAD : THEME_FAINT,
                                         .align = TEXT_ALIGN_RIGHT};
        text_printf(canvas, place.x - GUTTER_GAP, place.y, style,
                    row->line < GUTTER_MODULUS ? "%d" : "%04d", row->line % GUTTER_MODULUS);
    }
    for (size_t at = row->start; at < end;) {
        place.x = draw_run(pane, canvas, editor, marks, place, &at, end);
    }
}

static void draw_problems(const struct pane *pane, struct canvas *canvas,
                          const struct editor *editor, const struct pane_marks *marks)
{
    size_t count = 0;
    const struct diagnostic *warnings =
        marks->compiled != NULL ? warrior_warnings(marks->compiled, &count) : NULL;
    for (size_t i = 0; i < count; i++) {
        const struct rect cell =
            cell_rect(pane, editor, difference_follow(marks->since, warnings[i].offset));
        canvas_tint(canvas, cell, THEME_GOLD, ROW_TINT);
        canvas_fill(canvas, (struct rect){cell.x, cell.y + cell.h - 1, cell.w, 1}, THEME_GOLD);
    }
    if (marks->error != NULL && marks->error->line > 0) {
        const struct rect cell = cell_rect(pane, editor, marks->error->offset);
        canvas_tint(canvas, (struct rect){pane->area.x, cell.y, pane->area.w - BAR_ROOM, cell.h},
                    THEME_BAD, ERROR_ROW_TINT);
        canvas_tint(canvas, (struct rect){cell.x - 1, cell.y, cell.w + 2, cell.h}, THEME_BAD,
                    ERROR_TINT);
    }
}

void pane_draw(const struct pane *pane, struct canvas *canvas, const struct editor *editor,
               const struct pane_marks *marks)
{
    const struct rect clip = canvas_clip(canvas, pane->area);
    const struct rect cursor = cell_rect(pane, editor, editor->cursor);
    if (marks->cursor && !pane->bare) {
        canvas_tint(canvas,
                    (struct rect){pane->area.x, cursor.y, pane->area.w - BAR_ROOM, cursor.h},
                    THEME_LINE, ROW_TINT);
    }
    draw_problems(pane, canvas, editor, marks);
    const int end = int_min(editor->rows.count, editor->top + editor->shape.height);
    for (int row = editor->top; row < end; row++) {
        draw_row(pane, canvas, editor, marks, row);
    }
    if (marks->cursor) {
        canvas_fill(canvas,
                    (struct rect){int_max(pane->area.x, cursor.x - 1), cursor.y, 1, cursor.h},
                    THEME_GOLD);
    }
    if (!pane->bare) {
        figures_draw_scroll_bar(canvas, rect_centred(bar_area(pane), BAR_WIDTH, pane->area.h),
                                editor->top, editor->shape.height, editor->rows.count);
    }
    canvas->clip = clip;
}
