#include "gallery/inspection.h"

#include "core/app/app.h"
#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VIEWS = 12 };

void inspection_report(struct buffer *faults, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line = memory_vprintf(format, arguments);
    va_end(arguments);
    for (char *end = line; (end = strchr(end, '\n')) != NULL;) {
        *end = ' ';
    }
    if (strstr(buffer_text(faults), line) == NULL) {
        buffer_printf(faults, "%s\n", line);
    }
    free(line);
}

static void draw(void *context)
{
    struct app *app = context;
    stack_draw(&app->arcade->stack, &app->screen);
}

static void inspect(struct driver *driver, struct buffer *faults)
{
    struct app *app = driver_app(driver);
    const struct ui *ui = driver_ui(driver);
    inspection_of_tree(ui, faults);
    inspection_of_drawing(ui, &app->screen, app->platform.fonts, draw, app, faults);
}

/* To the start, or on by a view; but a list's rows are alike, so that goes to its end. Returns
 * whether anything has moved. */
static bool scroll_all(struct ui *ui, bool to_start)
{
    bool moved = false;
    for (int i = 0; i < ui->count; i++) {
        struct ui_node *node = &ui->nodes[i];
        const int on = node->kind == UI_LIST ? node->most_scroll : node->rect.h - ui_lines(ui, 1);
        if (node->layer == ui->top && node->most_scroll > 0) {
            moved |= ui_scroll(ui, node, to_start ? -node->scroll : on);
        }
    }
    return moved;
}

void inspection_run(struct driver *driver, struct buffer *faults)
{
    inspect(driver, faults);
    struct ui *ui = driver_ui(driver);
    const size_t size = ui->memory_count * sizeof *ui->memories;
    struct ui_memory *before = memory_copy(ui->memories, size);
    if (scroll_all(ui, true)) {
        inspect(driver, faults);
    }
    for (int views = 0; views < MOST_VIEWS && scroll_all(ui, false); views++) {
        inspect(driver, faults);
    }
    memcpy(ui->memories, before, size);
    free(before);
    if (ui_find(ui, ui_key_of(ui->top, "more-commands")) != NULL) {
        ui->sheet_open = true;
        inspect(driver, faults);
        ui->sheet_open = false;
    }
}
