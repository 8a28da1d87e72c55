#include "games/volleyring/view/pen.h"

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/palette.h"

enum { CAPTION_PADDING = 3 };

struct volley_pen volley_pen_on(struct canvas *canvas)
{
    const struct rect court = rect_centred(canvas_bounds(canvas), VOLLEY_WIDTH, VOLLEY_HEIGHT);
    return (struct volley_pen){canvas, court.x, court.y};
}

struct rect volley_pen_bounds(struct volley_pen pen)
{
    return (struct rect){-pen.x, -pen.y, pen.canvas->width, pen.canvas->height};
}

void volley_pen_fill(struct volley_pen pen, struct rect rect, uint32_t colour)
{
    canvas_fill(pen.canvas, volley_pen_place(pen, rect), colour);
}

void volley_pen_box(struct volley_pen pen, struct rect rect, uint32_t colour)
{
    volley_pen_fill(pen, (struct rect){rect.x + 1, rect.y, rect.w - 2, rect.h}, colour);
    volley_pen_fill(pen, (struct rect){rect.x, rect.y + 1, 1, rect.h - 2}, colour);
    volley_pen_fill(pen, (struct rect){rect.x + rect.w - 1, rect.y + 1, 1, rect.h - 2}, colour);
}

void volley_pen_tint_ellipse(struct volley_pen pen, struct rect rect, uint32_t colour, int percent)
{
    /* In half pixels from the centre, as in canvas_ellipse. */
    const int w = rect.w;
    const int h = rect.h;
    for (int y = 0; y < h; y++) {
        const int dy = 2 * y + 1 - h;
        int span = w;
        while (span > 0 && (span - 1) * (span - 1) * h * h + dy * dy * w * w > w * w * h * h) {
            span -= 2;
        }
        const struct rect row = {rect.x + (w - span) / 2, rect.y + y, span, 1};
        canvas_tint(pen.canvas, volley_pen_place(pen, row), colour, percent);
    }
}

void volley_pen_sprite(struct volley_pen pen, const struct sprite *sprite, int x, int y,
                       uint32_t colour)
{
    sprite_draw(pen.canvas, sprite, pen.x + x, pen.y + y, colour);
}

void volley_pen_outline(struct volley_pen pen, const struct sprite *sprite, int x, int y)
{
    for (int offset = -1; offset <= 1; offset += 2) {
        volley_pen_sprite(pen, sprite, x + offset, y, VOLLEY_INK);
        volley_pen_sprite(pen, sprite, x, y + offset, VOLLEY_INK);
    }
}

void volley_pen_text(struct volley_pen pen, int x, int y, struct text_style style, const char *text)
{
    text_draw(pen.canvas, pen.x + x, pen.y + y, style, text);
}

void volley_pen_caption(struct volley_pen pen, int x, int y, uint32_t colour, const char *text)
{
    const struct text_style style = {.colour = colour};
    const int width = text_width(style, text) + 2 * CAPTION_PADDING;
    const int left = int_clamp(x - width / 2, 0, int_max(0, VOLLEY_WIDTH - width));
    volley_pen_box(pen, (struct rect){left, y, width, text_cell_height(style)}, VOLLEY_INK);
    volley_pen_text(pen, left + CAPTION_PADDING, y, style, text);
}

int volley_cosine(int direction)
{
    static const int cosines[VOLLEY_DIRECTIONS] = {100,  92,  71,  38,  0, -38, -71, -92,
                                                   -100, -92, -71, -38, 0, 38,  71,  92};
    return cosines[int_wrap(direction, VOLLEY_DIRECTIONS)];
}

int volley_sine(int direction)
{
    return volley_cosine(direction - VOLLEY_DIRECTIONS / 4);
}
