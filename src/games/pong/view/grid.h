/* The game as text: 45 by 25 characters, and the line under them. */
#ifndef GAMES_PONG_VIEW_GRID_H
#define GAMES_PONG_VIEW_GRID_H

#include "core/gfx/rect.h"
#include "games/pong/rules/rules.h"

enum { PONG_SCORE_LINE = PONG_ROWS, PONG_LINES };

/* What a cell is lit with. A paddle has its seat's. */
enum pong_ink {
    PONG_INK_BRIGHT = SIM_MAX_SEATS,
    PONG_INK_BRICK,
    PONG_INK_WALL,
    PONG_INK_FAINT,
    PONG_INKS
};

/* Each line is a string. The rows are full width, with spaces in the empty cells. The score line is
 * translated, and so is UTF-8. */
struct pong_grid {
    char lines[PONG_LINES][4 * PONG_COLUMNS + 1];
    uint8_t inks[PONG_ROWS][PONG_COLUMNS]; /* An enum pong_ink, where there is no space. */
};

/* Nothing happens outside the grid. */
void pong_grid_put(struct pong_grid *grid, int column, int row, char character, enum pong_ink ink);

/* The cells that a seat's paddle fills. */
struct rect pong_grid_paddle(const struct pong_paddle *paddle, enum pong_seat seat);

/* With an empty score line. */
struct pong_grid pong_grid_court(const struct pong_state *state);

/* The court with its score line. Under solo rules, that counts the hits of `player`. */
struct pong_grid pong_grid_of(const struct pong_state *state, enum pong_seat player);

/* Whose score a solo game shows: the bottom team's, unless only the top has a person. */
enum pong_seat pong_grid_player(const struct pong_state *state,
                                const enum sim_player players[SIM_MAX_SEATS]);

#endif
