#include "support/reader.h"

#include "core/ui/theme.h"

static bool has_colour(const struct canvas *canvas, int x, int y, uint32_t colour)
{
    return rect_contains(canvas_bounds(canvas), x, y) && canvas_row(canvas, y)[x] == colour;
}

static bool is_gold(const struct canvas *canvas, struct rect column)
{
    for (int y = column.y; y < column.y + column.h; y++) {
        if (!has_colour(canvas, column.x, y, THEME_GOLD)) {
            return false;
        }
    }
    return true;
}

/* The whole height of the mark to the left of some text, or nothing. No letter is as tall. */
static struct rect find_mark(const struct canvas *canvas, struct rect text)
{
    struct rect mark = {text.x, text.y, 1, text.h};
    while (mark.x >= 0 && !is_gold(canvas, mark)) {
        mark.x--;
    }
    if (mark.x < 0 || !has_colour(canvas, text.x, text.y, THEME_LINE)) {
        return (struct rect){0};
    }
    for (; has_colour(canvas, mark.x, mark.y - 1, THEME_GOLD); mark.y--) {
        mark.h++;
    }
    return mark;
}

static void take_line(struct reader *reader)
{
    if (reader->line_in_focus) {
        buffer_printf(&reader->focused, "%s", reader->all.data + reader->line_start);
    }
    reader->line_start = reader->all.size;
}

static void watch(void *watcher, const struct canvas *canvas, const struct text_drawn *line)
{
    struct reader *reader = watcher;
    const struct rect place = line->place;
    take_line(reader);
    const struct rect mark = find_mark(canvas, place);
    reader->line_in_focus = !rect_empty(mark);
    /* A menu that is drawn later lies on top. */
    if (reader->line_in_focus && (mark.x != reader->mark.x || mark.y != reader->mark.y)) {
        buffer_resize(&reader->focused, 0);
        reader->canvas = canvas;
        reader->mark = mark;
    }
}

void reader_start(struct reader *reader, struct fonts *fonts)
{
    *reader = (struct reader){.all = reader->all, .focused = reader->focused};
    buffer_resize(&reader->all, 0);
    buffer_resize(&reader->focused, 0);
    fonts->transcript = &reader->all;
    fonts->watch = watch;
    fonts->watcher = reader;
}

void reader_finish(struct reader *reader, struct fonts *fonts)
{
    take_line(reader);
    /* An overlay with no menu of its own has dimmed the mark. */
    if (!is_gold(reader->canvas, reader->mark)) {
        buffer_resize(&reader->focused, 0);
    }
    fonts->transcript = NULL;
    fonts->watch = NULL;
}

void reader_free(struct reader *reader)
{
    buffer_free(&reader->all);
    buffer_free(&reader->focused);
}
