/* The picture tube on which the grid is shown: its glass, its phosphor and its glowing text. */
#ifndef GAMES_PONG_VIEW_TUBE_H
#define GAMES_PONG_VIEW_TUBE_H

#include "core/gfx/text.h"
#include "core/scene/view.h"
#include "games/pong/view/grid.h"

enum pong_phosphor { PONG_WHITE, PONG_GREEN, PONG_AMBER, PONG_PHOSPHORS };

enum {
    PONG_TUBE_MARGIN = 2, /* Narrow, as the edge of the glass is what shows the side walls. */
    PONG_TUBE_WIDTH = PONG_COLUMNS * FONT_SMALL_WIDTH + 2 * PONG_TUBE_MARGIN,
    PONG_TUBE_HEIGHT = PONG_LINES * FONT_SMALL_HEIGHT + PONG_TUBE_MARGIN,
    PONG_TUBE_X = (VIEW_MAX_WIDTH - PONG_TUBE_WIDTH) / 2,
    PONG_TUBE_Y = (VIEW_MAX_HEIGHT - PONG_TUBE_HEIGHT) / 2,
};

#define PONG_TUBE_AREA ((struct rect){PONG_TUBE_X, PONG_TUBE_Y, PONG_TUBE_WIDTH, PONG_TUBE_HEIGHT})

/* How brightly each pixel of the empty glass glows, worked out once for every phosphor. */
struct pong_tube {
    uint8_t shades[PONG_TUBE_HEIGHT][PONG_TUBE_WIDTH];
};

void pong_tube_init(struct pong_tube *tube);

/* The phosphor's colour, from dark glass at 0 to fully lit at 100. */
uint32_t pong_tube_colour(enum pong_phosphor phosphor, int percent);

/* The canvas must be of the view's size. */
void pong_tube_draw_glass(const struct pong_tube *tube, enum pong_phosphor phosphor,
                          struct canvas *canvas);

/* Where a run of cells in one row is on the canvas. */
struct rect pong_tube_cells(int column, int row, int count);

/* A soft light on the glass, brightest within the rectangle. */
void pong_tube_draw_glow(struct canvas *canvas, struct rect rect, uint32_t colour, int percent);

void pong_tube_draw_grid(const struct pong_grid *grid, enum pong_phosphor phosphor,
                         struct canvas *canvas);

#endif
