/* A column of rows with one in focus, worked by pad, keys or mouse, and scrolling if it must. It
 * keeps only the focus: the scene owns the rows, and draws them. */
#ifndef CORE_SCENE_MENU_H
#define CORE_SCENE_MENU_H

#include "core/gfx/canvas.h"
#include "core/input/input.h"
#include "core/scene/hints.h"

/* Rows of MENU_LARGE_ROW or more are drawn in the large font. */
enum { MENU_SMALL_ROW = 16, MENU_LARGE_ROW = 22 };

/* Fill in the first three; `count` may change at any time, followed by menu_focus. */
struct menu {
    struct rect area;
    int row_height;
    int count;
    int focus;
    int top; /* The first row in view. */
};

/* What happened to the row in focus. */
struct menu_event {
    bool moved;  /* The focus came to it. */
    bool chosen; /* Confirmed or clicked. */
    bool back;
    int step; /* -1 or 1: left or right, or a click on the left arrow of a value. */
};

/* Up and down go round; previous and next turn pages. Plays the sounds of moving, choosing and
 * going back. */
struct menu_event menu_update(struct menu *menu, const struct input *input,
                              struct services *services);

/* For a row with a value: which way to change it, with choosing taken as forward. If that is not 0,
 * it has been sounded. */
int menu_adjustment(struct menu_event event, struct services *services);

/* Move, choose, and whatever going back is called here. */
void menu_add_hints(struct hints *hints, const char *back);

/* The area of a menu of that height at the foot of a window (see theme_window). */
struct rect menu_at_foot(struct rect window, int height);

/* Moves the focus to that row, or the nearest, and scrolls it into view. */
void menu_focus(struct menu *menu, int row);

/* One past the last row in view: `for (int row = menu->top; row < menu_end(menu); row++)`. */
int menu_end(const struct menu *menu);

struct rect menu_row_rect(const struct menu *menu, int row);

/* The bar under the focus, and a scroll bar if there is more than fits. Draw it before the rows. */
void menu_draw_frame(const struct menu *menu, struct canvas *canvas);

/* A plain row. `value`, unless NULL, stands at the right, between arrows when in focus. */
void menu_draw_row(const struct menu *menu, struct canvas *canvas, int row, const char *label,
                   const char *value);

/* The frame, and a plain row for each label. */
void menu_draw(const struct menu *menu, struct canvas *canvas, const char *const *labels);

#endif
