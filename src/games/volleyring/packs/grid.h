/* A sheet's picture as cells of one size, which are numbered row by row. */
#ifndef GAMES_VOLLEYRING_PACKS_GRID_H
#define GAMES_VOLLEYRING_PACKS_GRID_H

#include "games/volleyring/packs/picture.h"

enum { VOLLEY_LEAST_CELL = 4, VOLLEY_LARGEST_CELL = 4096 };

struct volley_grid {
    const struct canvas *picture; /* Borrowed. */
    struct volley_size cell;
    int columns;
    int rows;
};

/* False unless cells of that size take in all that is drawn. A clear strip may be left over, and
 * the last cells may lack the clear gap that the others have between them. */
bool volley_grid_lay(struct volley_grid *grid, const struct canvas *picture,
                     struct volley_size cell);

/* Of those that have a number. */
static inline int volley_grid_count(const struct volley_grid *grid)
{
    return int_min(grid->columns * grid->rows, UINT16_MAX);
}

struct rect volley_grid_cell(const struct volley_grid *grid, int cell);

/* The least rectangle of the picture that holds what is drawn in the cell. Empty if nothing is. */
struct rect volley_grid_figure(const struct volley_grid *grid, int cell);

/* The size of cell that the picture seems to have been drawn in, by where its figures part and how
 * they repeat. Only for a picture that is too large or too small for any does it fail to lay. */
struct volley_size volley_grid_suggest(const struct canvas *picture);

/* Whether the likely cell is cause to doubt the one that was taken for a single row. Figures that
 * touch look like one wide one, which is none. */
bool volley_grid_doubts(struct volley_size taken, struct volley_size likely);

#endif
