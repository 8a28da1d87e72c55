/* First guesses at what a picture is, for the user to put right. `name` is its file's. */
#ifndef GAMES_VOLLEYRING_PACKS_ADDING_GUESS_H
#define GAMES_VOLLEYRING_PACKS_ADDING_GUESS_H

#include "games/volleyring/packs/grid.h"
#include "games/volleyring/packs/pose.h"

/* Or else a character. Its background must not have been cleared. */
bool volley_guess_is_court(const struct canvas *picture, const char *name);

struct volley_size volley_guess_cell(const struct canvas *picture, const char *name);

/* False if the cells seem to be the poses in order. */
bool volley_guess_poses(const struct volley_grid *grid, const char *name,
                        struct volley_cells poses[VOLLEY_POSE_COUNT]);

/* Adds those that are not empty of `count` cells, which are `stride` apart. */
void volley_guess_add_drawn(struct volley_cells *cells, const struct volley_grid *grid, int first,
                            int count, int stride);

#endif
