#include "games/joust/ui/source/error_view.h"

#include <string.h>

const char *error_view_summary(struct ui *ui, const struct diagnostic *diagnostic)
{
    struct buffer text = {0};
    diagnostic_summary(&text, diagnostic);
    const char *summary = ui_format(ui, "%s", buffer_text(&text));
    buffer_free(&text);
    return summary;
}

/* Of a line that is too long, characters go from whichever end is further from the place. */
static void paint_excerpt(const void *context, const struct ui_place *place)
{
    const struct diagnostic *error = context;
    const struct rect area = place->rect;
    struct text_style style = place->room.text;
    char line[sizeof error->excerpt];
    memcpy(line, error->excerpt, sizeof line);
    size_t start = 0;
    size_t end = strlen(line);
    while (start < end && text_width(style, line + start) + text_cell_width(style) > area.w) {
        if (error->caret - start > end - error->caret) {
            utf8_next(line, end, &start);
        } else {
            end = utf8_previous(line, end);
            line[end] = '\0';
        }
    }
    style.colour = THEME_TEXT;
    text_draw(place->canvas, area.x, area.y, style, line + start);
    line[error->caret] = '\0';
    style.colour = THEME_BAD;
    text_draw(place->canvas, area.x + text_width(style, line + start),
              area.y + text_cell_height(style), style, TEXT_UP);
}

void error_view_add(struct ui *ui, const struct diagnostic *error)
{
    ui_text(ui, UI_IN(THEME_BAD), error_view_summary(ui, error));
    if (error->line > 0) {
        ui_picture(ui, (struct ui_box){.height = ui_lines(ui, 2),
                                       .paint = paint_excerpt,
                                       .context = ui_keep(ui, error, sizeof *error)});
    }
}
