#include "games/pong/view/splash.h"

#include "core/base/translate.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TICKS_A_ROW = 5,
    ROW_SPAN = PONG_BOTTOM_MEETING_ROW - PONG_TOP_MEETING_ROW,
    COLUMN_SPAN = PONG_COLUMNS - 1,
    FIRST_COLUMN = 15,
    /* Three columns in two rows, as one a row would retrace a single path. */
    SLOPE_COLUMNS = 3,
    SLOPE_ROWS = 2,
    CYCLE_ROWS = 2 * COLUMN_SPAN * SLOPE_ROWS, /* After which the rally repeats. */
};

int pong_bounce(int distance, int span)
{
    return span - abs(distance % (2 * span) - span);
}

static int ball_column(int moves)
{
    return pong_bounce(FIRST_COLUMN + moves * SLOPE_COLUMNS / SLOPE_ROWS, COLUMN_SPAN);
}

/* A paddle that meets the ball after `first` moves and every rally from then on, and in between
 * slides evenly from one meeting to the next. */
static int paddle_column(int moves, int first)
{
    const int period = 2 * ROW_SPAN;
    const int since = int_wrap(moves - first, period);
    const int from = ball_column(moves - since + CYCLE_ROWS);
    const int to = ball_column(moves - since + period);
    return int_clamp(from + (to - from) * since / period - PONG_PADDLE_REACH, 0, PONG_PADDLE_MAX_X);
}

struct pong_grid pong_splash(const char *art, int ticks)
{
    const int moves = int_wrap(ticks / TICKS_A_ROW, CYCLE_ROWS);
    const struct pong_state rally = {
        .court = {.seat_count = SIM_TEAMS},
        .balls = {{.x = ball_column(moves),
                   .y = PONG_TOP_MEETING_ROW + pong_bounce(moves, ROW_SPAN)}},
        .ball_count = 1,
        .paddles = {{.start = paddle_column(moves, ROW_SPAN), .length = PONG_PADDLE_WIDTH},
                    {.start = paddle_column(moves, 0), .length = PONG_PADDLE_WIDTH}},
    };
    struct pong_grid grid = pong_grid_court(&rally);
    for (int row = 0, column = 0; *art != '\0' && row < PONG_ROWS; art++) {
        if (*art == '\n') {
            row++;
            column = 0;
            continue;
        }
        if (*art != ' ') {
            pong_grid_put(&grid, column, row, *art, PONG_INK_BRIGHT);
        }
        column++;
    }
    snprintf(grid.lines[PONG_SCORE_LINE], sizeof grid.lines[0], "%s_", _("ready"));
    return grid;
}
