#include "games/joust/ui/editor/pane_view.h"

#include "core/base/utf8.h"
#include "core/ui/theme.h"
#include "games/joust/ui/source/highlight.h"

#include <stdio.h>
#include <string.h>

enum { BAR_GAP = 1, RUN_SIZE = SCREEN_WIDTH / FONT_SMALL_WIDTH * UTF8_MAX_BYTES + 1 };

static int gutter_width(const char *text, size_t size)
{
    size_t lines = 1;
    for (size_t i = 0; i < size; i++) {
        lines += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
    }
    return (snprintf(NULL, 0, "%zu", lines) + 1) * FONT_SMALL_WIDTH;
}

struct pane_view pane_view_make(const struct warrior *warrior, struct rect area)
{
    const char *text = warrior_text(warrior);
    const size_t size = warrior_text_size(warrior);
    struct pane_view view = {area, gutter_width(text, size), FONT_SMALL_HEIGHT, .warrior = warrior};
    view.rows.columns = (area.w - view.gutter) / FONT_SMALL_WIDTH;
    rows_update(&view.rows, text, size, 0);
    return view;
}

void pane_view_free(struct pane_view *view)
{
    rows_free(&view->rows);
    *view = (struct pane_view){0};
}

struct row pane_view_find(const struct pane_view *view, size_t offset)
{
    struct row place = rows_find(&view->rows, offset);
    place.column += rows_cell(&view->rows, offset);
    return place;
}

static struct rect cell_in(const struct pane_view *view, struct row row, size_t offset)
{
    const int cell = (int)utf8_length(view->rows.text + row.start, offset - row.start);
    return (struct rect){view->area.x + view->gutter + cell * FONT_SMALL_WIDTH,
                         view->area.y + (row.index - view->top) * view->row_height,
                         FONT_SMALL_WIDTH, view->row_height};
}

struct rect pane_view_cell(const struct pane_view *view, size_t offset)
{
    offset = offset < view->rows.size ? offset : view->rows.size;
    return cell_in(view, rows_find(&view->rows, offset), offset);
}

/* None, for a zeroed view. */
static int rows_in_view(const struct pane_view *view)
{
    return view->area.h / int_max(1, view->row_height);
}

static int end_of_view(const struct pane_view *view)
{
    return int_min(view->rows.count, view->top + rows_in_view(view));
}

void pane_view_scroll(struct pane_view *view, int rows)
{
    view->top = int_clamp(view->top + rows, 0, view->rows.count - rows_in_view(view));
}

void pane_view_page(struct pane_view *view, int pages)
{
    pane_view_scroll(view, pages * (rows_in_view(view) - 1));
}

void pane_view_reveal(struct pane_view *view, size_t offset)
{
    const int row = rows_find(&view->rows, offset).index - view->top;
    if (row < 0 || row >= rows_in_view(view)) {
        pane_view_scroll(view, row - rows_in_view(view) / 2);
    }
}

static struct scroll_bar scroll_bar_of(const struct pane_view *view)
{
    const struct rect area = view->area;
    return (struct scroll_bar){{area.x + area.w + BAR_GAP, area.y, SCROLL_BAR_WIDTH, area.h},
                               view->top,
                               rows_in_view(view),
                               view->rows.count};
}

bool pane_view_follow_mouse(struct pane_view *view, const struct input *input)
{
    const struct mouse *mouse = &input->mouse;
    const bool turned = mouse->wheel != 0 && rect_contains(view->area, mouse->x, mouse->y);
    if (turned) {
        pane_view_scroll(view, -mouse->wheel * SCROLL_BAR_WHEEL_ROWS);
    }
    return turned || scroll_bar_drag(scroll_bar_of(view), input, &view->top);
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

static uint32_t colour_at(const struct pane_view *view, size_t at)
{
    const struct difference since = view->since;
    if (view->gutter == 0) {
        return THEME_TEXT;
    }
    bool code;
    if (view->warrior == NULL || (at >= since.start && at < since.new_end)) {
        code = looks_like_code(view->rows.text, at);
    } else {
        const size_t then = at < since.start ? at : at - since.new_end + since.old_end;
        code = warrior_role(view->warrior, then) != WARRIOR_COMMENT;
    }
    return code ? highlight_code(view->rows.text[at]) : HIGHLIGHT_COMMENT;
}

/* Draws from `*at` for as long as the colour stays the same, and returns the next x. */
static int draw_run(const struct pane_view *view, struct canvas *canvas, struct rect place,
                    size_t *at, size_t end)
{
    const char *text = view->rows.text;
    const uint32_t colour = colour_at(view, *at);
    char run[RUN_SIZE];
    size_t size = 0;
    do {
        const size_t start = *at;
        const uint32_t character = utf8_next(text, end, at);
        if (utf8_is_control(character)) {
            run[size++] = character == '\n' || character == '\r' || character == '\t' ? ' ' : '?';
        } else {
            memcpy(run + size, text + start, *at - start);
            size += *at - start;
        }
    } while (*at < end && colour_at(view, *at) == colour);
    run[size] = '\0';
    return text_draw(canvas, place.x, place.y, (struct text_style){.colour = colour}, run);
}

/* A number that is too long for the gutter loses its first digits. */
static void draw_line_number(const struct pane_view *view, struct canvas *canvas, struct rect place,
                             int line)
{
    char digits[sizeof "-2147483648"];
    const int length = snprintf(digits, sizeof digits, "%d", line);
    const int room = view->gutter / FONT_SMALL_WIDTH - 1;
    text_draw(canvas, place.x - FONT_SMALL_WIDTH, place.y,
              (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_RIGHT},
              digits + int_max(0, length - room));
}

void pane_view_draw(const struct pane_view *view, struct canvas *canvas)
{
    for (int index = view->top; index < end_of_view(view); index++) {
        const struct row row = rows_get(&view->rows, index);
        struct rect place = cell_in(view, row, row.start);
        if (view->gutter > 0 && (row.column == 1 || index == view->top)) {
            draw_line_number(view, canvas, place, row.line);
        }
        for (size_t at = row.start; at < row.end;) {
            place.x = draw_run(view, canvas, place, &at, row.end);
        }
    }
    if (view->gutter > 0) {
        scroll_bar_draw(scroll_bar_of(view), canvas);
    }
}

void pane_view_tint(const struct pane_view *view, struct canvas *canvas, size_t start, size_t end,
                    uint32_t colour, int percent)
{
    const int first = int_max(view->top, rows_find(&view->rows, start).index);
    for (int index = first; index < end_of_view(view); index++) {
        const struct row row = rows_get(&view->rows, index);
        const size_t from = start > row.start ? start : row.start;
        const size_t to = end < row.end ? end : row.end;
        if (from >= to) {
            break;
        }
        struct rect band = cell_in(view, row, from);
        band.w *= (int)utf8_length(view->rows.text + from, to - from);
        canvas_tint(canvas, band, colour, percent);
    }
}

void pane_view_draw_mark(const struct pane_view *view, struct canvas *canvas, size_t offset,
                         uint32_t ink, uint32_t paper)
{
    const struct rect cell = pane_view_cell(view, offset);
    if (offset < view->rows.size && !rect_empty(rect_intersect(cell, view->area))) {
        canvas_fill(canvas, (struct rect){cell.x - 1, cell.y - 1, cell.w + 1, cell.h + 1}, paper);
        text_draw_character(canvas, cell.x, cell.y, (struct text_style){.colour = ink},
                            utf8_next(view->rows.text, view->rows.size, &offset));
    }
}
