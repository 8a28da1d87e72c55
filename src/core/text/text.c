#include "core/text/text.h"

#include "core/base/utf8.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { ELLIPSIS = 0x2026, PRINTF_SIZE = 512 };

int text_cell_width(struct text_style style)
{
    return (style.font == FONT_LARGE ? FONT_LARGE_WIDTH : FONT_SMALL_WIDTH) *
           int_max(1, style.scale);
}

int text_cell_height(struct text_style style)
{
    return (style.font == FONT_LARGE ? FONT_LARGE_HEIGHT : FONT_SMALL_HEIGHT) *
           int_max(1, style.scale);
}

static int cells_allowed(struct text_style style)
{
    return style.max_width != 0 ? int_max(0, style.max_width / text_cell_width(style)) : INT_MAX;
}

int text_width(struct text_style style, const char *text)
{
    return int_min((int)utf8_length(text, strlen(text)), cells_allowed(style)) *
           text_cell_width(style);
}

void text_draw_character(struct canvas *canvas, int x, int y, struct text_style style,
                         uint32_t character)
{
    const struct fonts *fonts = canvas->fonts;
    if (fonts != NULL && character != ' ' && character != '\t') {
        sprite_draw_scaled(canvas, fonts->glyph(fonts->context, style.font, character), x, y,
                           int_max(1, style.scale), style.colour);
    }
}

static int draw_span(struct canvas *canvas, int x, int y, struct text_style style, const char *text,
                     size_t size)
{
    const int length = (int)utf8_length(text, size);
    const int cells = int_min(length, cells_allowed(style));
    const int step = text_cell_width(style);
    if (style.align != TEXT_ALIGN_LEFT) {
        x -= style.align == TEXT_ALIGN_CENTRE ? cells * step / 2 : cells * step;
    }
    const bool cut = cells < length;
    const struct fonts *fonts = canvas->fonts;
    size_t shown = 0;
    for (int cell = 0; cell < cells - cut; cell++) {
        utf8_next(text, size, &shown);
    }
    if (fonts != NULL && fonts->watch != NULL) {
        const struct rect place = {x, y, cells * step, text_cell_height(style)};
        fonts->watch(fonts->watcher, canvas, &(struct text_drawn){place, style, text, shown, cut});
    }
    if (fonts != NULL && fonts->transcript != NULL) {
        buffer_printf(fonts->transcript, "%.*s%s\n", (int)shown, text, cut ? TEXT_ELLIPSIS : "");
    }
    size_t at = 0;
    for (int cell = 0; cell < cells; cell++, x += step) {
        text_draw_character(canvas, x, y, style,
                            at < shown ? utf8_next(text, size, &at) : ELLIPSIS);
    }
    return x;
}

int text_draw(struct canvas *canvas, int x, int y, struct text_style style, const char *text)
{
    return draw_span(canvas, x, y, style, text, strlen(text));
}

int text_printf(struct canvas *canvas, int x, int y, struct text_style style, const char *format,
                ...)
{
    char text[PRINTF_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(canvas, x, y, style, text);
}

/* The size in bytes of the first line, when lines hold that many cells. */
static size_t line_size(const char *text, int cells)
{
    const size_t size = strcspn(text, "\n");
    size_t at = 0;
    size_t last_space = 0;
    for (int cell = 0; cell < int_max(1, cells) && at < size; cell++) {
        utf8_next(text, size, &at);
        last_space = text[at] == ' ' ? at : last_space;
    }
    return at < size && last_space > 0 ? last_space : at;
}

static const char *after_line(const char *text, size_t size)
{
    return text + size + (text[size] == ' ' || text[size] == '\n');
}

int text_draw_wrapped(struct canvas *canvas, struct rect area, struct text_style style,
                      const char *text)
{
    const int line_height = text_cell_height(style);
    const int x = area.x + area.w * (int)style.align / TEXT_ALIGN_RIGHT;
    int height = 0;
    style.max_width = area.w;
    for (; *text != '\0' && height + line_height <= area.h; height += line_height) {
        const bool last = height + 2 * line_height > area.h;
        const size_t size = last ? strcspn(text, "\n") : line_size(text, cells_allowed(style));
        draw_span(canvas, x, area.y + height, style, text, size);
        text = after_line(text, size);
    }
    return height;
}

static int widest_part(struct text_style style, const char *text, const char *breaks)
{
    int widest = 0;
    while (*text != '\0') {
        const size_t size = strcspn(text, breaks);
        widest = int_max(widest, (int)utf8_length(text, size));
        text += size + (text[size] != '\0');
    }
    return widest * text_cell_width(style);
}

int text_natural_width(struct text_style style, const char *text)
{
    return widest_part(style, text, "\n");
}

int text_least_width(struct text_style style, const char *text)
{
    return widest_part(style, text, " \n");
}

int text_wrapped_height(int width, struct text_style style, const char *text)
{
    int height = 0;
    for (; *text != '\0'; height += text_cell_height(style)) {
        text = after_line(text, line_size(text, width / text_cell_width(style)));
    }
    return height;
}
