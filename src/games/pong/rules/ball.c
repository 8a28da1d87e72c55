#include "games/pong/rules/ball.h"

#include <stdlib.h>

/* The side paddles take up a column each. */
static int margin(const struct pong_court *court)
{
    return court->seat_count > SIM_TEAMS;
}

bool pong_ball_is_at_side(const struct pong_ball *ball, const struct pong_court *court)
{
    return ball->x <= margin(court) || ball->x >= PONG_COLUMNS - 1 - margin(court);
}

enum pong_seat pong_ball_line(const struct pong_ball *ball, const struct pong_court *court)
{
    if (ball->y == PONG_TOP_MEETING_ROW || ball->y == PONG_BOTTOM_MEETING_ROW) {
        return ball->y == PONG_TOP_MEETING_ROW ? PONG_TOP : PONG_BOTTOM;
    }
    if (court->seat_count > SIM_TEAMS && pong_ball_is_at_side(ball, court) &&
        ball->y >= PONG_FIRST_OPEN_ROW && ball->y <= PONG_LAST_OPEN_ROW) {
        return ball->x < PONG_COLUMNS / 2 ? PONG_LEFT : PONG_RIGHT;
    }
    return PONG_NOBODY;
}

bool pong_ball_is_out(const struct pong_ball *ball, const struct pong_court *court)
{
    const enum pong_seat seat = pong_ball_line(ball, court);
    if (pong_is_side(seat)) {
        return (ball->vx < 0) == (seat == PONG_LEFT);
    }
    return seat == (ball->vy < 0 ? PONG_TOP : PONG_BOTTOM);
}

/* The end that faces the ball turns it aside, and the rest of the brick sends it back. */
static bool break_brick(struct pong_ball *ball, struct pong_court *court)
{
    for (int row = 0; row < PONG_BRICK_ROWS; row++) {
        const int32_t brick = ball->y == pong_brick_row(row) ? 1 << ball->x / PONG_BRICK_WIDTH : 0;
        if ((court->bricks[row] & brick) != 0) {
            court->bricks[row] &= ~brick;
            if (ball->x % PONG_BRICK_WIDTH == (ball->vx > 0 ? 0 : PONG_BRICK_WIDTH - 1)) {
                ball->vx = -ball->vx;
            } else {
                ball->vy = -ball->vy;
            }
            ball->drift = 0;
            return true;
        }
    }
    return false;
}

enum pong_bump pong_ball_move(struct pong_ball *ball, struct pong_court *court)
{
    const int32_t sideways = ball->drift + abs(ball->vx);
    ball->x += int_sign(ball->vx) * (sideways / abs(ball->vy));
    ball->drift = sideways % abs(ball->vy);
    ball->y += int_sign(ball->vy);
    if (!pong_ball_is_at_side(ball, court)) {
        return break_brick(ball, court) ? PONG_BUMP_BRICK : PONG_NO_BUMP;
    }
    /* It stops at the wall. Folding the rest of the move back could return it to the column that it
     * came from, which would be a move straight along that column. */
    ball->x = int_clamp(ball->x, margin(court), PONG_COLUMNS - 1 - margin(court));
    ball->drift = 0;
    if (pong_is_side(pong_ball_line(ball, court))) {
        return PONG_NO_BUMP;
    }
    ball->vx = -ball->vx;
    return PONG_BUMP_WALL;
}

struct pong_meeting pong_ball_meeting(struct pong_ball ball, struct pong_court court)
{
    int distance = -ball.travel;
    int bricks = 0;
    for (; !pong_ball_is_out(&ball, &court); distance += PONG_CELL) {
        bricks += pong_ball_move(&ball, &court) == PONG_BUMP_BRICK;
    }
    const enum pong_seat seat = pong_ball_line(&ball, &court);
    const int ticks = (distance + abs(ball.vy) - 1) / abs(ball.vy);
    ball.travel = ticks * abs(ball.vy) - distance;
    return (struct pong_meeting){ball, seat, pong_ball_place(&ball, seat), ticks, bricks};
}
