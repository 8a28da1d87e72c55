/* The court, and a ball's flight across it.
 *
 * A ball moves as it would on a terminal: a whole row at a time, and with each row at least one
 * column. So every move is a diagonal, and no row is skipped. */
#ifndef GAMES_PONG_RULES_BALL_H
#define GAMES_PONG_RULES_BALL_H

#include "core/sim/sim.h"

enum {
    PONG_COLUMNS = 45,
    PONG_ROWS = 25,
    PONG_TOP_MEETING_ROW = 1,
    PONG_BOTTOM_MEETING_ROW = PONG_ROWS - 2,
    /* With four players, a side wall is open between these rows, and solid beyond them. */
    PONG_FIRST_OPEN_ROW = 5,
    PONG_LAST_OPEN_ROW = PONG_ROWS - 1 - PONG_FIRST_OPEN_ROW,
    PONG_BRICK_ROWS = 3,
    PONG_BRICK_WIDTH = 3,
    /* Velocities are in these parts of a cell a tick, which makes 100 ten cells a second. */
    PONG_CELL = 600,
};

/* The first two also name the teams. */
enum pong_seat { PONG_NOBODY = -1, PONG_BOTTOM, PONG_TOP, PONG_LEFT, PONG_RIGHT };

struct pong_court {
    int32_t seat_count;
    int32_t bricks[PONG_BRICK_ROWS]; /* From the top. The lowest bit is the leftmost brick. */
};

struct pong_ball {
    int32_t x;
    int32_t y;
    int32_t vx;     /* Never smaller in size than vy. */
    int32_t vy;     /* Never 0, and at most PONG_CELL in size. */
    int32_t travel; /* Distance covered towards the next row. */
    int32_t drift;  /* The part of a column left over from the last move, out of the size of vy. */
};

/* A ball as it reaches the line on which a paddle must meet it. */
struct pong_meeting {
    struct pong_ball ball;
    enum pong_seat seat;
    int place;  /* Along that line: a column, or at the sides a row. */
    int ticks;  /* Until then. */
    int bricks; /* That it breaks on the way. */
};

enum pong_bump { PONG_NO_BUMP, PONG_BUMP_WALL, PONG_BUMP_BRICK };

/* Moves to the next row. Returns what turned the ball there. */
enum pong_bump pong_ball_move(struct pong_ball *ball, struct pong_court *court);

/* Whether it is as far to one side as it can go. */
bool pong_ball_is_at_side(const struct pong_ball *ball, const struct pong_court *court);

/* The seat on whose line it stands, if any. */
enum pong_seat pong_ball_line(const struct pong_ball *ball, const struct pong_court *court);

/* Whether it stands on a line, and has not been sent back. */
bool pong_ball_is_out(const struct pong_ball *ball, const struct pong_court *court);

/* Where it next needs a paddle, unless another ball breaks a brick first. */
struct pong_meeting pong_ball_meeting(struct pong_ball ball, struct pong_court court);

/* The row of the grid on which a row of bricks lies. */
static inline int pong_brick_row(int index)
{
    return PONG_ROWS / 2 + 2 * (index - PONG_BRICK_ROWS / 2);
}

/* Whether its paddle moves up and down. */
static inline bool pong_is_side(enum pong_seat seat)
{
    return seat >= PONG_LEFT;
}

static inline int pong_ball_place(const struct pong_ball *ball, enum pong_seat seat)
{
    return pong_is_side(seat) ? ball->y : ball->x;
}

#endif
