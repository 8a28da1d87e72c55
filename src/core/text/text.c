#include "core/text/text.h"

#include "core/base/utf8.h"
#include "core/text/wrap.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { ELLIPSIS = 0x2026, PRINTF_SIZE = 512 };

/* Of a letter with more characters than this, the rest are not drawn. */
enum { MOST_PARTS = 8 };

/* Unicode's combining class for those that stand over their letter. */
enum { MARK_ABOVE = 230 };

unsigned text_stand_ins(const struct canvas *canvas)
{
    const struct fonts *fonts = canvas->fonts;
    return fonts != NULL && fonts->stand_ins != NULL ? *fonts->stand_ins : 0;
}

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

/* As much of a line as its style has room for. */
struct shown {
    size_t size;
    int cells;
    bool cut; /* The last of those cells is an ellipsis. */
};

static struct shown shown_of(struct text_style style, const char *text, size_t size)
{
    const int allowed = cells_allowed(style);
    const int cells = utf8_cells(text, size);
    if (cells <= allowed) {
        return (struct shown){size, cells, false};
    }
    const size_t head = utf8_head(text, size, allowed - 1);
    return (struct shown){head, int_min(allowed, utf8_cells(text, head) + 1), true};
}

int text_width(struct text_style style, const char *text)
{
    return shown_of(style, text, strlen(text)).cells * text_cell_width(style);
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

struct ink {
    int top;
    int bottom; /* The first row below it. */
};

static struct ink ink_of(const struct fonts *fonts, enum font font, int32_t character)
{
    const struct sprite *glyph = fonts->glyph(fonts->context, font, (uint32_t)character);
    struct ink ink = {glyph->height, 0};
    for (int row = 0; row < glyph->height; row++) {
        if ((glyph->rows[row][0] | glyph->rows[row][1]) != 0) {
            ink = (struct ink){int_min(ink.top, row), row + 1};
        }
    }
    return ink;
}

/* An accent is drawn for a small letter. Over a tall one it rises, as far as the cell allows. */
static int rise_of(const struct fonts *fonts, enum font font, int32_t base, int32_t mark)
{
    if (fonts == NULL || utf8proc_get_property(mark)->combining_class != MARK_ABOVE) {
        return 0;
    }
    const struct ink ink = ink_of(fonts, font, mark);
    return int_clamp(ink.bottom + 1 - ink_of(fonts, font, base).top, 0, ink.top);
}

/* A font draws a letter better than its parts do, so they are composed as far as Unicode can. */
void text_draw_letter(struct canvas *canvas, int x, int y, struct text_style style,
                      const char *letter, size_t size)
{
    int32_t parts[MOST_PARTS];
    utf8proc_ssize_t count = 0;
    for (size_t at = 0; at < size && count < MOST_PARTS;) {
        parts[count++] = (int32_t)utf8_next(letter, size, &at);
    }
    if (count > 1) {
        count = utf8proc_normalize_utf32(parts, count, UTF8PROC_COMPOSE);
    }
    for (int i = 0; i < count; i++) {
        const int rise = i > 0 ? rise_of(canvas->fonts, style.font, parts[0], parts[i]) : 0;
        text_draw_character(canvas, x, y - rise * int_max(1, style.scale), style,
                            (uint32_t)parts[i]);
    }
}

/* The spans of a paragraph, and how far into that a line begins. */
struct colouring {
    const struct text_span *spans;
    size_t count;
    size_t offset;
};

static struct text_style style_at(struct text_style style, struct colouring colouring, size_t at)
{
    at += colouring.offset;
    for (size_t i = 0; i < colouring.count; i++) {
        const struct text_span span = colouring.spans[i];
        style.colour = at >= span.start && at < span.end ? span.colour : style.colour;
    }
    return style;
}

static int draw_line(struct canvas *canvas, int x, int y, struct text_style style, const char *text,
                     size_t size, struct colouring colouring)
{
    const struct shown shown = shown_of(style, text, size);
    const int step = text_cell_width(style);
    const int width = shown.cells * step;
    if (style.align != TEXT_ALIGN_LEFT) {
        x -= style.align == TEXT_ALIGN_CENTRE ? width / 2 : width;
    }
    const struct rect place = {x, y, width, text_cell_height(style)};
    const struct fonts *fonts = canvas->fonts;
    if (fonts != NULL && fonts->watch != NULL) {
        fonts->watch(fonts->watcher, canvas,
                     &(struct text_drawn){place, style_at(style, colouring, 0), text, shown.size,
                                          shown.cut});
    }
    if (fonts != NULL && fonts->transcript != NULL) {
        buffer_printf(fonts->transcript, "%.*s%s\n", (int)shown.size, text,
                      shown.cut ? TEXT_ELLIPSIS : "");
    }
    for (size_t at = 0; at < shown.size;) {
        const size_t start = at;
        const int cells = utf8_next_letter(text, shown.size, &at);
        text_draw_letter(canvas, x, y, style_at(style, colouring, start), text + start, at - start);
        x += cells * step;
    }
    if (x < place.x + width) {
        text_draw_character(canvas, x, y, style, ELLIPSIS);
    }
    return place.x + width;
}

int text_draw(struct canvas *canvas, int x, int y, struct text_style style, const char *text)
{
    return draw_line(canvas, x, y, style, text, strlen(text), (struct colouring){0});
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

int text_draw_wrapped(struct canvas *canvas, struct rect area, struct text_style style,
                      const char *text)
{
    return text_draw_spans(canvas, area, style, text, NULL, 0);
}

int text_draw_spans(struct canvas *canvas, struct rect area, struct text_style style,
                    const char *text, const struct text_span *spans, size_t count)
{
    const char *start = text;
    const int line_height = text_cell_height(style);
    const int x = area.x + area.w * (int)style.align / TEXT_ALIGN_RIGHT;
    int height = 0;
    style.max_width = area.w;
    for (; *text != '\0' && height + line_height <= area.h; height += line_height) {
        const bool last = height + 2 * line_height > area.h;
        const size_t size = last ? strcspn(text, "\n") : wrap_line(text, cells_allowed(style));
        draw_line(canvas, x, area.y + height, style, text, size,
                  (struct colouring){spans, count, (size_t)(text - start)});
        text = wrap_after(text, size);
    }
    return height;
}

int text_natural_width(struct text_style style, const char *text)
{
    int widest = 0;
    while (*text != '\0') {
        const size_t size = strcspn(text, "\n");
        widest = int_max(widest, utf8_cells(text, size));
        text = wrap_after(text, size);
    }
    return widest * text_cell_width(style);
}

int text_least_width(struct text_style style, const char *text)
{
    return wrap_least_cells(text) * text_cell_width(style);
}

int text_wrapped_height(int width, struct text_style style, const char *text)
{
    int height = 0;
    for (; *text != '\0'; height += text_cell_height(style)) {
        text = wrap_after(text, wrap_line(text, width / text_cell_width(style)));
    }
    return height;
}
