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

/* Goes from 0 up to `span` and back again, for ever. */
static int bounce(int distance, int span)
{
    return span - abs(distance % (2 * span) - span);
}

static int ball_column(int moves)
{
    return bounce(FIRST_COLUMN + moves * SLOPE_COLUMNS / SLOPE_ROWS, COLUMN_SPAN);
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
    struct pong_grid grid =
        pong_grid_court(paddle_column(moves, ROW_SPAN), paddle_column(moves, 0), ball_column(moves),
                        PONG_TOP_MEETING_ROW + bounce(moves, ROW_SPAN));
    for (int row = 0, column = 0; *art != '\0' && row < PONG_ROWS; art++) {
        if (*art == '\n') {
            row++;
            column = 0;
            continue;
        }
        if (*art != ' ' && column < PONG_COLUMNS) {
            grid.lines[row][column] = *art;
        }
        column++;
    }
    snprintf(grid.lines[PONG_SCORE_LINE], sizeof grid.lines[0], "%s_", _("ready"));
    return grid;
}
