/* How a sheet's cells are scaled and placed, to become frames of VOLLEY_POSE_SIZE. */
#ifndef GAMES_VOLLEYRING_PACKS_FITTING_H
#define GAMES_VOLLEYRING_PACKS_FITTING_H

#include "games/volleyring/packs/grid.h"
#include "games/volleyring/packs/pose.h"

enum { VOLLEY_POSE_SIZE = 32 };

/* One serves all of a sheet's cells, so that they keep their places relative to each other. */
struct volley_fitting {
    int enlargement; /* The side of each of the artist's pixels. */
    int shown;       /* So many pixels on the court */
    int drawn;       /* stand for so many of the sheet. */
    int left;        /* Where a frame begins in its cell, in `shown` parts of a pixel. */
    int top;
};

/* The whole cell, with its bottom row on the ground. */
struct volley_fitting volley_fitting_as_drawn(struct volley_size cell);

/* By what is drawn: the standing pose gets a character's size, and its feet are on the ground. No
 * pose may have an empty cell. */
struct volley_fitting volley_fitting_find(const struct volley_grid *grid,
                                          const struct volley_cells poses[VOLLEY_POSE_COUNT]);

/* Writes a cell's frame, row by row. Returns its square, relative to the character's own: a figure
 * that reaches out of that takes its frame with it. */
struct rect volley_fitting_cut(const struct volley_fitting *fitting, const struct volley_grid *grid,
                               int cell, uint32_t *pixels);

#endif
