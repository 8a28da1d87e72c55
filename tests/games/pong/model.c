#include "games/pong/model.h"

#include <limits.h>
#include <stdlib.h>

enum { MIDDLE = PONG_COLUMNS / 2, SIGHTS = PONG_MODEL_SLOWEST_REACTION + 1 };

const struct pong_model_errors pong_model_usual_errors = {
    .reaction = 15, .columns = 1, .growth = 10};

const struct pong_model pong_model_newcomer = {{.reaction = 24, .columns = 3, .growth = 30},
                                               {[PONG_MODEL_HOME] = MIDDLE,
                                                [PONG_MODEL_STAY] = 50,
                                                [PONG_MODEL_MARGIN] = PONG_PADDLE_REACH,
                                                [PONG_MODEL_CYCLE] = 1}};

const struct pong_model pong_model_learner = {
    {.reaction = 20, .columns = 2, .growth = 20},
    {[PONG_MODEL_HOME] = MIDDLE, [PONG_MODEL_MARGIN] = PONG_PADDLE_REACH, [PONG_MODEL_CYCLE] = 1}};

struct pong_model pong_model_returner(struct pong_model_errors errors)
{
    return (struct pong_model){errors,
                               {[PONG_MODEL_HOME] = MIDDLE,
                                [PONG_MODEL_MARGIN] = PONG_PADDLE_REACH,
                                [PONG_MODEL_CYCLE] = 1}};
}

struct pong_model pong_model_pinner(struct pong_model_errors errors)
{
    struct pong_model model = pong_model_returner(errors);
    model.numbers[PONG_MODEL_READY] = 100;
    model.numbers[PONG_MODEL_MARGIN] = errors.columns;
    model.numbers[PONG_MODEL_SHOTS] = PONG_MODEL_CORNER;
    return model;
}

struct pong_model pong_model_reader(struct pong_model_errors errors)
{
    return (struct pong_model){
        errors,
        {[PONG_MODEL_HOME] = MIDDLE,
         [PONG_MODEL_MARGIN] = int_min(2, errors.columns + errors.growth / 10),
         [PONG_MODEL_CYCLE] = 1,
         [PONG_MODEL_MIX] = 50,
         [PONG_MODEL_SHOTS] = PONG_MODEL_AWAY,
         [PONG_MODEL_SHOTS + 2] = PONG_MODEL_AWAY,
         [PONG_MODEL_SHOTS + 4] = PONG_MODEL_AWAY,
         [PONG_MODEL_SHOTS + 6] = PONG_MODEL_ANY}};
}

static enum pong_model_shot kind_of(const struct pong_model_player *player)
{
    return (enum pong_model_shot)player->model->numbers[PONG_MODEL_SHOTS + 2 * player->step];
}

static int worth_of(struct pong_model_player *player, const struct pong_state *seen,
                    const struct pong_shot *shot)
{
    const struct pong_ball *ball = &player->shots.from.ball;
    const int value = player->model->numbers[PONG_MODEL_SHOTS + 2 * player->step + 1];
    const int landing = shot->landing.place;
    const int far = value < 0 ? -1 : 1;
    switch (kind_of(player)) {
    case PONG_MODEL_PART:
        return -abs(shot->part - value);
    case PONG_MODEL_TURN:
        return -abs(shot->part - value * int_sign(ball->vx));
    case PONG_MODEL_INWARD:
        return -abs(shot->part - (ball->x > MIDDLE ? -value : value));
    case PONG_MODEL_TARGET:
        return -abs(landing - MIDDLE - value * MIDDLE / PONG_PADDLE_REACH);
    case PONG_MODEL_CORNER:
        return abs(landing - MIDDLE);
    case PONG_MODEL_SOURCE:
        return far * abs(landing - player->source);
    case PONG_MODEL_LAST:
        return far * abs(landing - player->last);
    case PONG_MODEL_ANY:
        return rng_range(&player->rng, 0, PONG_COLUMNS);
    case PONG_MODEL_AWAY:
    case PONG_MODEL_AWAY_HALFWAY:
        break;
    }
    return abs(landing - pong_paddle_middle(&seen->paddles[pong_opponent(player->seat)]));
}

/* Among those that it has time for. */
static void pick_shot(struct pong_model_player *player, const struct pong_state *seen,
                      const struct pong_paddle *paddle)
{
    const int *numbers = player->model->numbers;
    const int place = player->shots.from.place;
    int best = INT_MIN;
    for (int i = 0; i < player->shots.count && seen->rally >= numbers[PONG_MODEL_CALM]; i++) {
        const struct pong_shot *shot = &player->shots.items[i];
        const int spare = int_min(place - shot->start, shot->start + paddle->length - 1 - place);
        const int run = abs(shot->start + player->error - paddle->start);
        if (spare < numbers[PONG_MODEL_MARGIN] ||
            pong_paddle_ticks(pong_wall(seen, player->seat), run) > player->due - player->tick) {
            continue;
        }
        const int worth = worth_of(player, seen, shot) * PONG_PADDLE_WIDTH + spare;
        if (worth > best) {
            best = worth;
            player->shot = i;
        }
    }
}

static void plan(struct pong_model_player *player, const struct pong_state *seen,
                 const struct pong_ball *ball, const struct pong_paddle *paddle)
{
    const struct pong_model *model = player->model;
    player->course = *ball;
    player->shots = pong_shots_of(seen, *ball);
    player->due = player->tick + player->shots.from.ticks - model->errors.reaction;
    player->source = ball->x;
    if (player->shots.from.seat != player->seat) {
        player->last = player->shots.from.place;
        return;
    }
    const int most =
        model->errors.columns + (model->errors.growth * (abs(ball->vy) - 100) + 500) / 1000;
    player->error = rng_range(&player->rng, -most, most);
    player->step = rng_chance(&player->rng, model->numbers[PONG_MODEL_MIX])
                       ? rng_range(&player->rng, 0, PONG_MODEL_LONGEST_CYCLE - 1)
                       : player->played % model->numbers[PONG_MODEL_CYCLE];
    player->played++;
    player->shot = -1;
    pick_shot(player, seen, paddle);
}

/* Of two, the one that is nearer to coming to it. */
static const struct pong_ball *watched_ball(const struct pong_model_player *player,
                                            const struct pong_state *seen)
{
    int rows[PONG_MAX_BALLS] = {0, INT_MAX};
    for (int i = 0; i < seen->ball_count; i++) {
        const struct pong_ball *ball = &seen->balls[i];
        const int away = player->seat == PONG_TOP ? ball->y : PONG_ROWS - 1 - ball->y;
        rows[i] = (ball->vy < 0) == (player->seat == PONG_TOP) ? away : 2 * PONG_ROWS - away;
    }
    return &seen->balls[rows[1] < rows[0]];
}

static int centre_of(const struct pong_shots *shots)
{
    int first = PONG_COLUMNS;
    int last = 0;
    for (int i = 0; i < shots->count; i++) {
        first = int_min(first, shots->items[i].landing.place);
        last = int_max(last, shots->items[i].landing.place);
    }
    return (first + last) / 2;
}

static int choose_start(struct pong_model_player *player, const struct pong_state *seen,
                        const struct pong_paddle *paddle)
{
    const int *numbers = player->model->numbers;
    const struct pong_ball *ball = watched_ball(player, seen);
    const int half = paddle->length / 2;
    if (seen->phase != PONG_RALLY) {
        player->course.vy = 0;
        return MIDDLE - half;
    }
    const bool moved = ball->y != player->course.y;
    if (ball->vy != player->course.vy || abs(ball->y - player->course.y) > 1) {
        plan(player, seen, ball, paddle);
    }
    player->course = *ball;
    const struct pong_meeting *meeting = &player->shots.from;
    if (meeting->seat != player->seat) {
        return numbers[PONG_MODEL_HOME] - half +
               (numbers[PONG_MODEL_FOLLOW] * (meeting->place - MIDDLE) +
                numbers[PONG_MODEL_STAY] * (player->source - MIDDLE) +
                numbers[PONG_MODEL_READY] * (centre_of(&player->shots) - MIDDLE)) /
                   100;
    }
    const bool far = (ball->y < PONG_ROWS / 2) == (player->seat == PONG_BOTTOM);
    if (moved && (kind_of(player) == PONG_MODEL_AWAY ||
                  (kind_of(player) == PONG_MODEL_AWAY_HALFWAY && far))) {
        pick_shot(player, seen, paddle);
    }
    return player->error +
           (player->shot < 0 ? meeting->place - half : player->shots.items[player->shot].start);
}

uint8_t pong_model_play(struct pong_model_player *player, const struct pong_state *state)
{
    const struct pong_paddle *paddle = &state->paddles[player->seat];
    player->sights[player->tick % SIGHTS] = *state;
    const int seen = int_max(0, player->tick - player->model->errors.reaction) % SIGHTS;
    const int way = int_sign(choose_start(player, &player->sights[seen], paddle) - paddle->start);
    player->tick++;
    return (uint8_t)((way < 0 ? SIM_LEFT : 0) | (way > 0 ? SIM_RIGHT : 0));
}
