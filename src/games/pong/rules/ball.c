#include "games/pong/rules/ball.h"

#include <stdlib.h>

bool pong_ball_move(struct pong_ball *ball)
{
    const int32_t sideways = ball->drift + abs(ball->vx);
    ball->x += int_sign(ball->vx) * (sideways / abs(ball->vy));
    ball->drift = sideways % abs(ball->vy);
    ball->y += int_sign(ball->vy);
    if (ball->x > 0 && ball->x < PONG_COLUMNS - 1) {
        return false;
    }
    /* It stops at the wall. Folding the rest of the move back could return it to the column that it
     * came from, which would be a move straight along that column. */
    ball->x = int_clamp(ball->x, 0, PONG_COLUMNS - 1);
    ball->vx = -ball->vx;
    ball->drift = 0;
    return true;
}

int pong_ball_rows_to_go(const struct pong_ball *ball)
{
    return ball->vy > 0 ? PONG_BOTTOM_MEETING_ROW - ball->y : ball->y - PONG_TOP_MEETING_ROW;
}

struct pong_ball pong_ball_arrival(struct pong_ball ball)
{
    while (pong_ball_rows_to_go(&ball) > 0) {
        pong_ball_move(&ball);
    }
    return ball;
}
