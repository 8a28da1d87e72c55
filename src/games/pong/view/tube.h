/* The picture tube on which the grid is shown: its glass, its phosphor and its glowing text. */
#ifndef GAMES_PONG_VIEW_TUBE_H
#define GAMES_PONG_VIEW_TUBE_H

#include "core/game/view.h"
#include "core/text/text.h"
#include "games/pong/view/grid.h"

enum pong_phosphor { PONG_WHITE, PONG_GREEN, PONG_AMBER, PONG_PHOSPHORS };

/* The picture's usual size, the widest and lowest that it can be, and its least size when upright.
 */
enum { PONG_WIDTH = 384, PONG_HEIGHT = 324, PONG_WIDEST = 540, PONG_LOWEST = 288 };
enum {
    PONG_UPRIGHT_WIDTH = 280,
    PONG_STRIP_HEIGHT = 32,
    PONG_UPRIGHT_HEIGHT = PONG_HEIGHT + 2 * PONG_STRIP_HEIGHT
};

struct pong_tube {
    struct canvas *canvas;
    struct rect room; /* For the tube and its instruments. */
    struct rect area;
    enum font font;
    enum pong_phosphor phosphor;
};

/* In the middle of the room, which is the whole canvas if it is empty. A wide one gets the large
 * font. */
struct pong_tube pong_tube_on(struct canvas *canvas, struct rect room, enum pong_phosphor phosphor);

/* Whether the instruments are above and below it, for want of room at its sides. */
bool pong_tube_is_upright(const struct pong_tube *tube);

/* The phosphor's colour, from dark glass at 0 to fully lit at 100. */
uint32_t pong_tube_colour(const struct pong_tube *tube, int percent);

void pong_tube_draw_glass(const struct pong_tube *tube);

/* The part of a run of cells that an 'o' or a '=' lights. */
struct rect pong_tube_spot(const struct pong_tube *tube, int column, int row, int count);

/* A soft light on the glass, brightest within the rectangle. */
void pong_tube_draw_glow(const struct pong_tube *tube, struct rect rect, uint32_t colour,
                         int percent);

/* The paddles have their seats' colours. */
void pong_tube_draw_grid(const struct pong_tube *tube, const struct pong_grid *grid,
                         const struct view_seat seats[SIM_MAX_SEATS]);

#endif
