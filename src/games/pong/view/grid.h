/* The game as text: 45 by 25 characters, and the line under them. */
#ifndef GAMES_PONG_VIEW_GRID_H
#define GAMES_PONG_VIEW_GRID_H

#include "games/pong/rules/rules.h"

enum { PONG_SCORE_LINE = PONG_ROWS, PONG_LINES };

/* Each line is a string. The rows are full width, with spaces in the empty cells. The score line is
 * translated, and so is UTF-8. */
struct pong_grid {
    char lines[PONG_LINES][4 * PONG_COLUMNS + 1];
};

/* Blank but for the paddles, given by their first columns, and the ball. */
struct pong_grid pong_grid_court(int bottom_x, int top_x, int ball_x, int ball_y);

/* The court with its score line. Under solo rules, that counts the hits of `player`. */
struct pong_grid pong_grid_of(const struct pong_state *state, enum pong_seat player);

/* Whose score a solo game shows: the bottom paddle's, unless the only person has the top. */
enum pong_seat pong_grid_player(enum sim_player bottom, enum sim_player top);

#endif
