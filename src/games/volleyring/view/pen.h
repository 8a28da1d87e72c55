/* Drawing in the court's own coordinates, on a canvas that may reach far beyond the court. */
#ifndef GAMES_VOLLEYRING_VIEW_PEN_H
#define GAMES_VOLLEYRING_VIEW_PEN_H

#include "core/text/text.h"

struct volley_pen {
    struct canvas *canvas;
    int x; /* Of the court's top left, on the canvas. */
    int y;
};

/* With the court in the middle of the canvas. */
struct volley_pen volley_pen_on(struct canvas *canvas);

/* All of the canvas. */
struct rect volley_pen_bounds(struct volley_pen pen);

/* The same place in the canvas's coordinates. */
static inline struct rect volley_pen_place(struct volley_pen pen, struct rect rect)
{
    return (struct rect){pen.x + rect.x, pen.y + rect.y, rect.w, rect.h};
}

void volley_pen_fill(struct volley_pen pen, struct rect rect, uint32_t colour);

/* A rectangle without its corner pixels. */
void volley_pen_box(struct volley_pen pen, struct rect rect, uint32_t colour);

/* Moves an ellipse of the picture `percent` of the way to the colour. */
void volley_pen_tint_ellipse(struct volley_pen pen, struct rect rect, uint32_t colour, int percent);

void volley_pen_sprite(struct volley_pen pen, const struct sprite *sprite, int x, int y,
                       uint32_t colour);

/* A dark edge for a sprite that is about to be drawn there. */
void volley_pen_outline(struct volley_pen pen, const struct sprite *sprite, int x, int y);

void volley_pen_text(struct volley_pen pen, int x, int y, struct text_style style,
                     const char *text);

/* On a dark plate, so that it can be read against any scenery. Its middle is as near to x as the
 * court's walls allow. */
void volley_pen_caption(struct volley_pen pen, int x, int y, uint32_t colour, const char *text);

/* The height, `time` into it, of a hop that lasts `duration`. */
static inline int volley_hop(int time, int duration, int height)
{
    return 4 * height * time * (duration - time) / (duration * duration);
}

/* In hundredths, for one of VOLLEY_DIRECTIONS round a circle. */
enum { VOLLEY_DIRECTIONS = 16 };
int volley_cosine(int direction);
int volley_sine(int direction);

#endif
