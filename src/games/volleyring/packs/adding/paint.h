/* The pictures of the screens on which a pack is made. */
#ifndef GAMES_VOLLEYRING_PACKS_ADDING_PAINT_H
#define GAMES_VOLLEYRING_PACKS_ADDING_PAINT_H

#include "core/ui/ui.h"
#include "games/volleyring/packs/sheet.h"

/* What a window of 16:9 shows of a court. */
enum { VOLLEY_SHOWN_WIDTH = 342, VOLLEY_SHOWN_HEIGHT = 192 };

struct volley_showing {
    const struct canvas *court;            /* With the court in its middle. */
    const struct volley_sheet *players[2]; /* The first plays the pose. Either may be NULL. */
    enum volley_pose pose;
    int ticks;
    bool close; /* Only as much of the court as is round the players, enlarged. */
};

/* These take a `struct volley_showing`. The second paints only the first player. */
void volley_paint_stage(const void *context, const struct ui_place *place);
void volley_paint_pose(const void *context, const struct ui_place *place);

/* Where the whole of a sheet's picture goes to fill a box, in its middle. */
struct rect volley_paint_place_sheet(const struct canvas *picture, struct rect box);

/* A cell of a sheet whose picture goes there. */
struct rect volley_paint_place_cell(const struct volley_grid *grid, struct rect sheet, int cell);

/* On a chequer of its cells, with those that are `marked` framed. */
void volley_paint_sheet(struct canvas *canvas, const struct volley_grid *grid, struct rect sheet,
                        const struct volley_cells *marked);

#endif
