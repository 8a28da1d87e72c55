/* The grid, and the ball's flight across it.
 *
 * The ball moves as it would on a terminal: a whole row at a time, and with each row at least one
 * column. So every move is a diagonal, and no row is skipped. */
#ifndef GAMES_PONG_RULES_BALL_H
#define GAMES_PONG_RULES_BALL_H

#include "core/base/common.h"

enum {
    PONG_COLUMNS = 45,
    PONG_ROWS = 25,
    PONG_TOP_MEETING_ROW = 1,
    PONG_BOTTOM_MEETING_ROW = PONG_ROWS - 2,
    /* Velocities are in these parts of a cell a tick, which makes 100 ten cells a second. */
    PONG_CELL = 600,
};

struct pong_ball {
    int32_t x;
    int32_t y;
    int32_t vx;     /* Never smaller in size than vy. */
    int32_t vy;     /* Never 0, and at most PONG_CELL in size. */
    int32_t travel; /* Distance covered towards the next row. */
    int32_t drift;  /* The part of a column left over from the last move, out of the size of vy. */
};

/* Moves to the next row. Returns whether the ball met a side wall there, and turned. */
bool pong_ball_move(struct pong_ball *ball);

/* The ball as it will be on reaching the meeting row that it is heading for. */
struct pong_ball pong_ball_arrival(struct pong_ball ball);

/* How many moves that will take. */
int pong_ball_rows_to_go(const struct pong_ball *ball);

#endif
