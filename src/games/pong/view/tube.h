/* The picture tube on which the grid is shown: its glass, its phosphor and its glowing text. */
#ifndef GAMES_PONG_VIEW_TUBE_H
#define GAMES_PONG_VIEW_TUBE_H

#include "core/text/text.h"
#include "games/pong/view/grid.h"

enum pong_phosphor { PONG_WHITE, PONG_GREEN, PONG_AMBER, PONG_PHOSPHORS };

struct pong_tube {
    struct canvas *canvas;
    struct rect area;
    enum font font;
    enum pong_phosphor phosphor;
};

/* In the middle of the canvas, and nearly as tall. A wide canvas gets the large font. */
struct pong_tube pong_tube_on(struct canvas *canvas, enum pong_phosphor phosphor);

/* The phosphor's colour, from dark glass at 0 to fully lit at 100. */
uint32_t pong_tube_colour(const struct pong_tube *tube, int percent);

void pong_tube_draw_glass(const struct pong_tube *tube);

/* The part of a run of cells that an 'o' or a '=' lights. */
struct rect pong_tube_spot(const struct pong_tube *tube, int column, int row, int count);

/* A soft light on the glass, brightest within the rectangle. */
void pong_tube_draw_glow(const struct pong_tube *tube, struct rect rect, uint32_t colour,
                         int percent);

/* The paddles' rows are in the colours given, by seat. */
void pong_tube_draw_grid(const struct pong_tube *tube, const struct pong_grid *grid,
                         const uint32_t paddles[SIM_TEAMS]);

#endif
