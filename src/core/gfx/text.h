/* UTF-8 text in two monospace fonts. Every character takes one cell, so layout is arithmetic. */
#ifndef CORE_GFX_TEXT_H
#define CORE_GFX_TEXT_H

#include "core/base/buffer.h"
#include "core/gfx/sprite.h"

enum font { FONT_SMALL, FONT_LARGE, FONT_COUNT };
enum { FONT_SMALL_WIDTH = 6, FONT_SMALL_HEIGHT = 12, FONT_LARGE_WIDTH = 8, FONT_LARGE_HEIGHT = 16 };

/* The fonts have Latin-1, and these. A character that they lack is drawn as a box. */
#define TEXT_LEFT "←"
#define TEXT_UP "↑"
#define TEXT_RIGHT "→"
#define TEXT_DOWN "↓"
#define TEXT_PLAY "▶"
#define TEXT_PLAY_BACK "◀"
#define TEXT_PAUSE "⏸"
#define TEXT_STAR "★"
#define TEXT_CROSS "✕"
#define TEXT_CIRCLE "○"
#define TEXT_SQUARE "□"
#define TEXT_TRIANGLE "△"
#define TEXT_ELLIPSIS "…"

/* Where glyphs come from: the platform provides one. */
struct fonts {
    /* The pattern stays valid until the next call. */
    const struct sprite *(*glyph)(void *context, enum font font, uint32_t character);
    void *context;
    /* If set, every string drawn is added to it as a line. This is how tests read the screen. */
    struct buffer *transcript;
    /* If set, it is told where each of those lines is about to be drawn. */
    void (*watch)(void *watcher, const struct canvas *canvas, struct rect place);
    void *watcher;
};

enum text_align { TEXT_ALIGN_LEFT, TEXT_ALIGN_CENTRE, TEXT_ALIGN_RIGHT };

/* All zero but the colour is small, left-aligned text of any length. */
struct text_style {
    uint32_t colour;
    enum font font;
    enum text_align align; /* Which part of the text lies at x. */
    int scale;             /* 0 means 1. */
    int max_width;         /* If not 0, longer text is cut and ends in an ellipsis. */
};

int text_cell_width(struct text_style style);
int text_cell_height(struct text_style style);
int text_width(struct text_style style, const char *text);

/* One line, with its top at y. Returns the x of its right edge. */
int text_draw(struct canvas *canvas, int x, int y, struct text_style style, const char *text);

/* As text_draw, for up to 511 bytes. */
int text_printf(struct canvas *canvas, int x, int y, struct text_style style, const char *format,
                ...) PRINTF_LIKE(5, 6);

/* One cell, with its top left at x, y. It is left out of the transcript. */
void text_draw_character(struct canvas *canvas, int x, int y, struct text_style style,
                         uint32_t character);

/* A paragraph, broken at spaces and newlines to fit the area, and cut with an ellipsis if it is too
 * tall. Returns the height that it took. */
int text_draw_wrapped(struct canvas *canvas, struct rect area, struct text_style style,
                      const char *text);

/* The height that text_draw_wrapped needs for the whole paragraph. */
int text_wrapped_height(int width, struct text_style style, const char *text);

#endif
