#include "games/joust/ui/source/source_view.h"

enum { LEAST_ROWS = 3, UNFITTED_COLUMNS = 80 };

struct painting {
    struct source_view *view;
    const struct source_mark *marks;
    size_t mark_count;
    bool large;
};

void source_view_show_text(struct source_view *view, const char *text, size_t size)
{
    const struct sheet sheet = view->sheet;
    source_view_free(view);
    view->sheet = sheet;
    view->followed = SIZE_MAX;
    view->rows.columns = sheet.columns > 0 ? sheet.columns : UNFITTED_COLUMNS;
    if (text != NULL) {
        rows_update(&view->rows, text, size, 0);
    }
}

void source_view_show(struct source_view *view, const struct warrior *warrior)
{
    source_view_show_text(view, warrior != NULL ? warrior_text(warrior) : NULL,
                          warrior != NULL ? warrior_text_size(warrior) : 0);
    view->warrior = warrior;
}

void source_view_free(struct source_view *view)
{
    rows_free(&view->rows);
    *view = (struct source_view){0};
}

struct row source_view_find(const struct source_view *view, size_t offset)
{
    struct row place = rows_find(&view->rows, offset);
    place.column = rows_column(&view->rows, offset);
    return place;
}

static void scroll_to(struct source_view *view, int top)
{
    view->top = int_clamp(top, 0, view->rows.count - int_max(1, view->sheet.height));
}

void source_view_scroll(struct source_view *view, int rows)
{
    view->following = view->following && rows == 0;
    scroll_to(view, view->top + rows);
}

void source_view_page(struct source_view *view, int pages)
{
    source_view_scroll(view, pages * int_max(1, view->sheet.height - 1));
}

void source_view_reveal(struct source_view *view, size_t offset)
{
    const int row = view->rows.text != NULL ? rows_find(&view->rows, offset).index : 0;
    const int height = view->sheet.height;
    view->following = true;
    view->followed = offset;
    if (height > 0 && (row < view->top || row >= view->top + height)) {
        scroll_to(view, row - height / 2);
    }
}

static void fit(struct source_view *view, struct rect area, struct text_style text)
{
    view->sheet = sheet_fit(area, text, rows_lines(&view->rows));
    scroll_to(view, rows_rewrap(&view->rows, view->sheet.columns, view->top));
    if (view->following) {
        source_view_reveal(view, view->followed);
    }
}

/* Whether no line would wrap, and none be out of view. */
static bool shows_whole(const struct source_view *view, struct rect area, struct text_style text)
{
    const int lines = rows_lines(&view->rows);
    const struct sheet sheet = sheet_fit(area, text, lines);
    if (lines > sheet.height || view->rows.size > (size_t)lines * (size_t)sheet.columns) {
        return false;
    }
    struct rows trial = {.columns = sheet.columns};
    rows_update(&trial, view->rows.text, view->rows.size, 0);
    const bool whole = trial.count == lines;
    rows_free(&trial);
    return whole;
}

static struct sheet_text text_of(const struct source_view *view)
{
    return (struct sheet_text){&view->rows, view->top, .warrior = view->warrior};
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct painting *painting = context;
    struct source_view *view = painting->view;
    if (view->rows.text == NULL) {
        return;
    }
    const bool large = painting->large && shows_whole(view, place->rect, place->room.heading);
    fit(view, place->rect, large ? place->room.heading : place->room.text);
    struct sheet_text text = text_of(view);
    text.marks = painting->marks;
    text.mark_count = painting->mark_count;
    sheet_draw(&view->sheet, &text, place->canvas);
}

struct ui_event source_view_add(struct ui *ui, struct source_view *view,
                                struct source_options options)
{
    const size_t count = options.mark_count;
    const struct painting painting = {
        view, count > 0 ? ui_keep(ui, options.marks, count * sizeof *options.marks) : NULL, count,
        options.large};
    options.box.paint = paint;
    options.box.context = ui_keep(ui, &painting, sizeof painting);
    if (options.box.height == 0) {
        options.box.height = sheet_height(ui_room(ui).text, LEAST_ROWS);
    }
    if (options.follows && options.marks[count - 1].start != view->followed) {
        source_view_reveal(view, options.marks[count - 1].start);
    }
    options.control.drags = view->rows.count > view->sheet.height;
    const struct ui_event event = ui_custom(ui, options.box, options.control);
    const struct sheet_text text = text_of(view);
    source_view_scroll(view, sheet_scrolled(&view->sheet, &text, ui, event, &view->pull) +
                                 event.down * SHEET_STEP_ROWS);
    return event;
}
