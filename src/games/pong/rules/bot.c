#include "games/pong/rules/bot.h"

#include <stdlib.h>

enum {
    FINE = 100,     /* Errors are drawn in these parts of a column. */
    CLOSE_ROWS = 9, /* Further off than this, the ball is misjudged twice as much. */
};

struct skill {
    int reaction_ticks;
    int spread; /* Its worst error at the opening speed, in FINE parts. It grows with the speed. */
    int aim;    /* The furthest from its middle that it dares to take the ball, to place a shot. */
    bool recentres;
};

static const struct skill skills[SIM_PLAYER_COUNT] = {
    [SIM_EASY] = {.reaction_ticks = 24, .spread = 440},
    [SIM_NORMAL] = {.reaction_ticks = 16, .spread = 310, .recentres = true},
    [SIM_HARD] = {.reaction_ticks = 10, .spread = 220, .aim = 3, .recentres = true},
};

/* Small errors are likelier than large ones, and left is as likely as right. */
static int draw_error(struct rng *rng, int spread)
{
    const int first = rng_range(rng, 0, spread);
    const int error = first - rng_range(rng, 0, spread);
    return int_sign(error) * ((abs(error) + FINE / 2) / FINE);
}

/* The offset, up to `limit` either way, that sends the ball furthest from the other paddle. */
static int choose_aim(const struct pong_state *state, int limit)
{
    const struct pong_paddle *other = &state->paddles[pong_opponent(pong_receiver(state))];
    const struct pong_ball arrival = pong_ball_arrival(state->ball);
    int best = 0;
    int best_distance = -1;
    for (int step = -limit; step <= limit; step++) {
        const int offset = step * int_sign(arrival.vx); /* So that ties favour neither side. */
        const int landing = pong_ball_arrival(pong_rebound(state, arrival, offset)).x;
        const int distance = abs(pong_paddle_offset(other, landing));
        if (distance > best_distance) {
            best = offset;
            best_distance = distance;
        }
    }
    return best;
}

static struct pong_plan make_plan(const struct pong_state *state, struct sim_bot *bot)
{
    const struct skill *skill = &skills[bot->level];
    const int spread = skill->spread * abs(state->ball.vy) / pong_tuning(state)->opening_speed;
    /* It aims less boldly as its judgement worsens. */
    const int room = int_max(0, PONG_PADDLE_REACH - spread / FINE);
    return (struct pong_plan){
        .made = true,
        .wait = skill->reaction_ticks,
        .aim = choose_aim(state, int_min(skill->aim, room)),
        .error = draw_error(&bot->rng, spread),
    };
}

static uint8_t steer(const struct pong_paddle *paddle, int column)
{
    const int offset = pong_paddle_offset(paddle, column);
    if (offset < 0 && paddle->x > 0) {
        return SIM_LEFT;
    }
    return offset > 0 && paddle->x < PONG_PADDLE_MAX_X ? SIM_RIGHT : 0;
}

uint8_t pong_bot(const struct pong_state *state, struct sim_bot *bot)
{
    struct pong_plan *plan = bot->memory;
    const struct pong_paddle *paddle = &state->paddles[bot->seat];
    if (state->phase != PONG_RALLY || (int)pong_receiver(state) != bot->seat) {
        plan->made = false;
        const bool recentres = skills[bot->level].recentres || state->phase != PONG_RALLY;
        return recentres ? steer(paddle, PONG_COLUMNS / 2) : 0;
    }
    if (!plan->made) {
        *plan = make_plan(state, bot);
    }
    if (plan->wait > 0) {
        plan->wait--;
        return 0;
    }
    const int doubt = pong_ball_rows_to_go(&state->ball) > CLOSE_ROWS ? 2 : 1;
    return steer(paddle, pong_ball_arrival(state->ball).x - plan->aim + doubt * plan->error);
}
