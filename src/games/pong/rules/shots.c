#include "games/pong/rules/shots.h"

struct pong_shots pong_shots_of(const struct pong_state *state, struct pong_ball ball)
{
    struct pong_shots shots = {.from = pong_ball_meeting(ball, state->court)};
    struct pong_court court = state->court;
    for (int broken = 0; broken < shots.from.bricks;) {
        broken += pong_ball_move(&ball, &court) == PONG_BUMP_BRICK;
    }
    const int place = shots.from.place;
    const struct pong_wall *wall = pong_wall(state, shots.from.seat);
    struct pong_paddle paddle = state->paddles[shots.from.seat];
    const int last = pong_paddle_fit(&paddle, wall, place);
    for (paddle.start = pong_paddle_fit(&paddle, wall, place + 1 - paddle.length);
         paddle.start <= last; paddle.start++) {
        const int part = pong_paddle_part(&paddle, place);
        shots.items[shots.count++] = (struct pong_shot){
            paddle.start, part,
            pong_ball_meeting(pong_rebound(state, shots.from.ball, part), court)};
    }
    return shots;
}
