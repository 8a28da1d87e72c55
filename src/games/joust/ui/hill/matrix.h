/* The ranking, with each warrior's results beside it: a row for the left warrior of a match and a
 * column for the right, both in the order of the ranking. A large hill scrolls both ways. */
#ifndef GAMES_JOUST_UI_HILL_MATRIX_H
#define GAMES_JOUST_UI_HILL_MATRIX_H

#include "core/gfx/canvas.h"
#include "core/input/input.h"
#include "games/joust/hill/hill.h"

enum { MATRIX_WIDTH = 452, MATRIX_HEIGHT = 288, MATRIX_OVERVIEW_SIZE = 152 };

/* Set `area`, of the size above, then call matrix_show. On the diagonal, the cursor is on a warrior
 * and not on a match. */
struct matrix {
    struct rect area;
    const struct hill *hill; /* These two are borrowed. */
    const struct standing *standings;
    enum ranking_method method;
    int row;
    int column;
    int top;
    int left;
};

/* Puts the cursor on the match of the best two. The hill must have two warriors or more. */
void matrix_show(struct matrix *matrix, const struct hill *hill, const struct standing *standings,
                 enum ranking_method method);

/* Another ranking of the same hill. The cursor stays with its match. */
void matrix_reorder(struct matrix *matrix, const struct standing *standings,
                    enum ranking_method method);

/* Moves the cursor by the arrows, by pages with rewind and forward, and by the mouse. True if the
 * cell under it is confirmed or clicked. A warrior's name counts as its cell on the diagonal. */
bool matrix_update(struct matrix *matrix, const struct input *input);

void matrix_draw(const struct matrix *matrix, struct canvas *canvas);

/* The corner above the names, which the matrix leaves empty. */
struct rect matrix_corner(const struct matrix *matrix);

/* Whether there is more than fits. */
bool matrix_scrolls(const struct matrix *matrix);

/* A picture of the whole matrix, MATRIX_OVERVIEW_SIZE square, for the caller to free. It
 * visits every pair, so make it in the background. */
struct canvas matrix_overview(const struct hill *hill, const struct standing *standings);

/* For an overview shown at `place`: frames the part in view, and lets the mouse drag it. */
void matrix_draw_view(const struct matrix *matrix, struct canvas *canvas, struct rect place);
void matrix_drag_view(struct matrix *matrix, const struct input *input, struct rect place);

#endif
