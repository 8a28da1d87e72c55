#include "games/pong/view/grid.h"

#include "core/base/translate.h"

#include <stdio.h>
#include <string.h>

struct pong_grid pong_grid_court(int bottom_x, int top_x, int ball_x, int ball_y)
{
    struct pong_grid grid = {0};
    for (int row = 0; row < PONG_ROWS; row++) {
        memset(grid.lines[row], ' ', PONG_COLUMNS);
    }
    memset(&grid.lines[0][top_x], '=', PONG_PADDLE_WIDTH);
    memset(&grid.lines[PONG_ROWS - 1][bottom_x], '=', PONG_PADDLE_WIDTH);
    grid.lines[ball_y][ball_x] = 'o';
    return grid;
}

struct pong_grid pong_grid_of(const struct pong_state *state, enum pong_seat player)
{
    struct pong_grid grid = pong_grid_court(
        state->paddles[PONG_BOTTOM].x, state->paddles[PONG_TOP].x, state->ball.x, state->ball.y);
    char *line = grid.lines[PONG_SCORE_LINE];
    if (state->versus) {
        snprintf(line, sizeof grid.lines[0], _("score: %d - %d"), state->score[PONG_BOTTOM],
                 state->score[PONG_TOP]);
    } else {
        snprintf(line, sizeof grid.lines[0], _("score: %d"), state->score[player]);
    }
    return grid;
}

enum pong_seat pong_grid_player(enum sim_player bottom, enum sim_player top)
{
    return top == SIM_PERSON && bottom != SIM_PERSON ? PONG_TOP : PONG_BOTTOM;
}
