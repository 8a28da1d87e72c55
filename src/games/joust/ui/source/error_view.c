#include "games/joust/ui/source/error_view.h"

#include "core/ui/theme.h"

struct error_summary error_summary(const struct diagnostic *diagnostic)
{
    struct error_summary summary;
    struct buffer text = {0};
    diagnostic_summary(&text, diagnostic);
    utf8_copy(summary.text, sizeof summary.text, buffer_text(&text));
    buffer_free(&text);
    return summary;
}

void error_view_draw(struct canvas *canvas, struct rect area, const struct diagnostic *error)
{
    area.h -= 2 * FONT_LARGE_HEIGHT;
    area.h = text_draw_wrapped(canvas, area, (struct text_style){.colour = THEME_BAD},
                               error_summary(error).text);
    if (error->line > 0) {
        const int y = area.y + area.h;
        const int caret = (int)utf8_length(error->excerpt, error->caret) * FONT_LARGE_WIDTH;
        text_draw(canvas, area.x, y,
                  (struct text_style){THEME_TEXT, FONT_LARGE, .max_width = area.w}, error->excerpt);
        text_draw(canvas, area.x + caret, y + FONT_LARGE_HEIGHT,
                  (struct text_style){THEME_BAD, .font = FONT_LARGE}, TEXT_UP);
    }
}
