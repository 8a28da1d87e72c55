/* The ranking, with each warrior's results beside it: a row for the left warrior of a match and a
 * column for the right, both in the order of the ranking. What does not fit scrolls both ways. */
#ifndef GAMES_JOUST_UI_HILL_MATRIX_H
#define GAMES_JOUST_UI_HILL_MATRIX_H

#include "core/ui/ui.h"
#include "games/joust/hill/hill.h"

/* On the diagonal, the cursor is on a warrior and not on a match. */
struct matrix {
    const struct hill *hill; /* These two are borrowed. */
    const struct standing *standings;
    enum ranking_method method;
    int row;
    int column;
    /* What is in view, in cells. A finger may leave it between two. */
    double top;
    double left;
    int rows;
    int columns;
};

/* With the cursor on the match of the best two. The hill must have two warriors or more. */
struct matrix matrix_make(const struct hill *hill, const struct standing *standings,
                          enum ranking_method method);

/* Another ranking of the same hill. The cursor stays with its match. */
void matrix_reorder(struct matrix *matrix, const struct standing *standings,
                    enum ranking_method method);

/* Adds it as the control "matrix". Returns whether the cell under the cursor is chosen: by a click,
 * or by a second tap. A warrior's name counts as its cell on the diagonal. */
bool matrix_add(struct ui *ui, struct matrix *matrix);

/* Whether there was more than fitted, when it was last added. */
bool matrix_scrolls(const struct matrix *matrix);

/* Pages go along the diagonal, where neighbours in the ranking meet. */
void matrix_page(struct matrix *matrix, int pages);

/* Puts the cursor on that cell, in the middle of the view. */
void matrix_centre(struct matrix *matrix, int row, int column);

/* The row's wins less the column's, and the colour for that: light for a win, dark for a loss. */
int matrix_margin(const struct matrix *matrix, int row, int column);
uint32_t matrix_colour(const struct matrix *matrix, int margin);

/* Adds the key to those colours. */
void matrix_add_key(struct ui *ui, const struct matrix *matrix);

#endif
