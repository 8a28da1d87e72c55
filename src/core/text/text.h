/* UTF-8 text in two monospace fonts. Every letter takes one cell or two, so layout is arithmetic:
 * core/base/utf8.h counts the cells, and this gives pixels. */
#ifndef CORE_TEXT_TEXT_H
#define CORE_TEXT_TEXT_H

#include "core/base/buffer.h"
#include "core/gfx/display.h"
#include "core/gfx/sprite.h"

/* Symbols that are drawn to match the fonts, in assets/fonts. */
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

struct text_drawn;

/* Where glyphs come from: see glyphs.h. */
struct fonts {
    /* The pattern stays valid until the next call. */
    const struct sprite *(*glyph)(void *context, enum font font, uint32_t character);
    void *context;
    const unsigned *stand_ins; /* Optional: see text_stand_ins. */
    /* If set, every string drawn is added to it as a line. This is how tests read the screen. */
    struct buffer *transcript;
    /* If set, it is told of each of those lines just before that is drawn. */
    void (*watch)(void *watcher, const struct canvas *canvas, const struct text_drawn *line);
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

struct text_drawn {
    struct rect place;
    struct text_style style;
    const char *text; /* From the line's start to the paragraph's end. */
    size_t size;      /* As much of that as shows. */
    bool cut;         /* An ellipsis follows. */
};

/* How many boxes have been drawn in place of glyphs whose font was yet to arrive. A picture that is
 * to be kept must be drawn again if this rose meanwhile. */
unsigned text_stand_ins(const struct canvas *canvas);

int text_cell_width(struct text_style style);
int text_cell_height(struct text_style style);
int text_width(struct text_style style, const char *text);

/* One line, with its top at y. Returns the x of its right edge. */
int text_draw(struct canvas *canvas, int x, int y, struct text_style style, const char *text);

/* As text_draw, for up to 511 bytes. */
int text_printf(struct canvas *canvas, int x, int y, struct text_style style, const char *format,
                ...) PRINTF_LIKE(5, 6);

/* One character, or the bytes of one letter, with its top left at x, y. It is left out of the
 * transcript. */
void text_draw_character(struct canvas *canvas, int x, int y, struct text_style style,
                         uint32_t character);
void text_draw_letter(struct canvas *canvas, int x, int y, struct text_style style,
                      const char *letter, size_t size);

/* A paragraph, broken to fit the area as wrap.h says, and cut with an ellipsis if it is too
 * tall. Returns the height that it took. */
int text_draw_wrapped(struct canvas *canvas, struct rect area, struct text_style style,
                      const char *text);

/* The bytes from `start` to before `end`, in a colour of their own. */
struct text_span {
    size_t start;
    size_t end;
    uint32_t colour;
};

/* As text_draw_wrapped, with those parts picked out. */
int text_draw_spans(struct canvas *canvas, struct rect area, struct text_style style,
                    const char *text, const struct text_span *spans, size_t count);

/* The width of a paragraph's longest line, and of the longest part that cannot be broken. */
int text_natural_width(struct text_style style, const char *text);
int text_least_width(struct text_style style, const char *text);

/* The height that text_draw_wrapped needs for the whole paragraph. */
int text_wrapped_height(int width, struct text_style style, const char *text);

#endif
