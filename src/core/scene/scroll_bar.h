/* The thin bar beside rows that do not all fit. */
#ifndef CORE_SCENE_SCROLL_BAR_H
#define CORE_SCENE_SCROLL_BAR_H

#include "core/gfx/canvas.h"
#include "core/input/input.h"

enum { SCROLL_BAR_WIDTH = 2, SCROLL_BAR_WHEEL_ROWS = 3 };

/* `shown` of `total` rows are in view, from `top`. */
struct scroll_bar {
    struct rect track;
    int top;
    int shown;
    int total;
};

/* Draws nothing if all the rows fit. */
void scroll_bar_draw(struct scroll_bar bar, struct canvas *canvas);

/* Whether the mouse is dragging the bar. If so, `*top` is the row that it asks for. */
bool scroll_bar_drag(struct scroll_bar bar, const struct input *input, int *top);

#endif
