#include "games/joust/ui/source/sheet.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "games/joust/ui/source/highlight.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEADING = 1,
    BAR_WIDTH = 2,
    BAR_ROOM = 4,
    SHORTEST_THUMB = 8,
    LEAST_COLUMNS = 2, /* The widest character's. */
};

int sheet_height(struct text_style text, int rows)
{
    return rows * (text_cell_height(text) + LEADING);
}

struct sheet sheet_fit(struct rect area, struct text_style text, int lines)
{
    const int cell = text_cell_width(text);
    const int gutter = (snprintf(NULL, 0, "%d", lines) + 1) * cell;
    const int row_height = sheet_height(text, 1);
    return (struct sheet){
        .area = area,
        .text = text,
        .gutter = gutter,
        .row_height = row_height,
        .columns = int_max(LEAST_COLUMNS, (area.w - gutter - BAR_ROOM) / cell),
        .height = int_max(1, area.h / row_height),
    };
}

static struct rect cell_in(const struct sheet *sheet, const struct sheet_text *text, struct row row,
                           size_t offset)
{
    const int width = text_cell_width(sheet->text);
    return (struct rect){
        sheet->area.x + sheet->gutter + rows_cells(text->rows, row.start, offset) * width,
        sheet->area.y + (row.index - text->top) * sheet->row_height, width, sheet->row_height};
}

struct rect sheet_cell(const struct sheet *sheet, const struct sheet_text *text, size_t offset)
{
    offset = offset < text->rows->size ? offset : text->rows->size;
    return cell_in(sheet, text, rows_find(text->rows, offset), offset);
}

size_t sheet_offset_at(const struct sheet *sheet, const struct sheet_text *text, int x, int y)
{
    const int shown = y < sheet->area.y ? -1 : (y - sheet->area.y) / int_max(1, sheet->row_height);
    const int row = text->top + int_min(shown, sheet->height);
    if (row < 0 || row >= text->rows->count) {
        return row < 0 ? 0 : text->rows->size;
    }
    const int width = text_cell_width(sheet->text);
    return rows_offset(text->rows, row, (x - sheet->area.x - sheet->gutter + width / 2) / width);
}

/* Empty if all the rows fit. */
static struct rect bar_of(const struct sheet *sheet, const struct sheet_text *text)
{
    const struct rect area = sheet->area;
    return (struct rect){area.x + area.w - BAR_WIDTH, area.y, BAR_WIDTH,
                         text->rows->count > sheet->height ? area.h : 0};
}

bool sheet_bar_held(const struct sheet *sheet, const struct sheet_text *text, const struct ui *ui,
                    struct ui_event event)
{
    const struct rect bar = bar_of(sheet, text);
    return (event.held || event.chosen) && event.pointed && !event.by_finger && !rect_empty(bar) &&
           ui_input(ui)->mouse.press_x >= bar.x + bar.w - BAR_ROOM;
}

int sheet_scrolled(const struct sheet *sheet, const struct sheet_text *text, const struct ui *ui,
                   struct ui_event event, int *pull)
{
    if (sheet_bar_held(sheet, text, ui, event)) {
        const struct rect bar = bar_of(sheet, text);
        const int64_t down = int_clamp(event.y - bar.y, 0, bar.h);
        return (int)(down * text->rows->count / bar.h) - sheet->height / 2 - text->top;
    }
    const int row_height = int_max(1, sheet->row_height);
    const int pulled = *pull - event.drag_y;
    if (event.drag_y != 0) {
        *pull = pulled % row_height;
    }
    return pulled / row_height - event.wheel * SHEET_STEP_ROWS;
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

static uint32_t colour_at(const struct sheet_text *text, size_t at)
{
    const struct difference since = text->since;
    bool code;
    if (text->warrior == NULL || (at >= since.start && at < since.new_end)) {
        code = looks_like_code(text->rows->text, at);
    } else {
        const size_t then = at < since.start ? at : at - since.new_end + since.old_end;
        code = then < warrior_text_size(text->warrior) &&
               warrior_role(text->warrior, then) != WARRIOR_COMMENT;
    }
    return code ? highlight_code(text->rows->text[at]) : HIGHLIGHT_COMMENT;
}

/* Paints what the row has of the mark, and changes the inks of those bytes. */
static void draw_mark(const struct sheet *sheet, const struct sheet_text *text,
                      struct canvas *canvas, struct row row, struct source_mark mark,
                      uint32_t *inks)
{
    const size_t from = mark.start > row.start ? mark.start : row.start;
    const size_t to = mark.end < row.end ? mark.end : row.end;
    if (from >= to) {
        return;
    }
    struct rect band = cell_in(sheet, text, row, from);
    band.w *= rows_cells(text->rows, from, to);
    canvas_tint(canvas, band, mark.paper, mark.percent);
    if (mark.underlined) {
        canvas_fill(canvas, (struct rect){band.x, band.y + band.h - LEADING, band.w, LEADING},
                    mark.paper);
    }
    for (size_t at = from - row.start; at < to - row.start; at++) {
        const uint32_t own = inks[at] == HIGHLIGHT_COMMENT ? THEME_TEXT : inks[at];
        inks[at] = mark.ink != 0 ? mark.ink : own;
    }
}

static void draw_row(const struct sheet *sheet, const struct sheet_text *text,
                     struct canvas *canvas, struct row row)
{
    const char *bytes = text->rows->text + row.start;
    const size_t size = row.end - row.start;
    uint32_t *inks = memory_new(size, sizeof *inks);
    for (size_t at = 0; at < size; at++) {
        inks[at] = colour_at(text, row.start + at);
    }
    for (size_t i = 0; i < text->mark_count; i++) {
        draw_mark(sheet, text, canvas, row, text->marks[i], inks);
    }
    struct rect place = cell_in(sheet, text, row, row.start);
    struct text_style style = sheet->text;
    if (row.column == 1 || row.index == text->top) {
        struct text_style number = style;
        number.colour = THEME_FAINT;
        number.align = TEXT_ALIGN_RIGHT;
        text_printf(canvas, place.x - place.w, place.y, number, "%d", row.line);
    }
    struct buffer run = {0};
    for (size_t at = 0; at < size;) {
        style.colour = inks[at];
        buffer_resize(&run, 0);
        while (at < size && inks[at] == style.colour) {
            size_t end = at;
            utf8_next_letter(bytes, size, &end);
            while (at < end) {
                utf8_append(&run, rows_shown(utf8_next(bytes, size, &at)));
            }
        }
        place.x = text_draw(canvas, place.x, place.y, style, run.data);
    }
    buffer_free(&run);
    free(inks);
}

void sheet_draw(const struct sheet *sheet, const struct sheet_text *text, struct canvas *canvas)
{
    const int count = text->rows->count;
    for (int index = text->top; index < int_min(count, text->top + sheet->height); index++) {
        draw_row(sheet, text, canvas, rows_get(text->rows, index));
    }
    const struct rect bar = bar_of(sheet, text);
    if (!rect_empty(bar)) {
        struct rect thumb = bar;
        thumb.h = int_max(SHORTEST_THUMB, bar.h * sheet->height / count);
        thumb.y += (int)((int64_t)(bar.h - thumb.h) * text->top / (count - sheet->height));
        canvas_fill(canvas, bar, THEME_LINE);
        canvas_fill(canvas, thumb, THEME_DIM);
    }
}
