#include "games/pong/rules/paddle.h"

#include <stdlib.h>

struct pong_paddle pong_paddle_make(const struct pong_wall *wall)
{
    return (struct pong_paddle){.start = (wall->first + wall->last + 1 - wall->length) / 2,
                                .length = wall->length};
}

/* A press moves one place at once, so that a tap is exact. Holding on gathers speed. */
void pong_paddle_move(struct pong_paddle *paddle, const struct pong_wall *wall, int heading)
{
    if (heading != paddle->heading) {
        paddle->heading = heading;
        paddle->gear = 0;
        paddle->delay = 0;
    }
    if (heading == 0 || --paddle->delay > 0) {
        return;
    }
    paddle->delay = wall->delays[paddle->gear];
    paddle->gear = int_min(paddle->gear + 1, PONG_PADDLE_GEARS - 1);
    const int start = pong_paddle_fit(paddle, wall, paddle->start + heading);
    if (start != paddle->start) {
        paddle->start = start;
        paddle->still_hits = 0;
    }
}

void pong_paddle_chip(struct pong_paddle *paddle, const struct pong_wall *wall, int way)
{
    if (paddle->length > wall->least_length) {
        paddle->length--;
        paddle->start += way < 0;
    }
}

void pong_paddle_mend(struct pong_paddle *paddle, const struct pong_wall *wall)
{
    const int lost = wall->length - paddle->length;
    paddle->length = wall->length;
    paddle->start = pong_paddle_fit(paddle, wall, paddle->start - lost / 2);
}

int pong_paddle_part(const struct pong_paddle *paddle, int place)
{
    const int span = paddle->length - 1;
    const int halves = 2 * (place - paddle->start) - span;
    return int_sign(halves) * ((abs(halves) * PONG_PADDLE_REACH + span / 2) / span);
}

int pong_paddle_ticks(const struct pong_wall *wall, int places)
{
    int ticks = places > 0;
    for (int gear = 0; gear < PONG_PADDLE_GEARS && gear + 1 < places; gear++) {
        ticks += wall->delays[gear] * (gear + 1 < PONG_PADDLE_GEARS ? 1 : places - 1 - gear);
    }
    return ticks;
}
