#include "games/pong/rules/rules.h"

#include <assert.h>
#include <stdlib.h>

enum { SLOPE_ROWS = 100 };

/* Stored replays depend on every number here: to retune, add a version with a table of its own. */
static const struct pong_tuning first_tuning = {
    .opening_speed = 10 * PONG_CELL / SIM_TICK_RATE,
    .top_speed = PONG_CELL,
    .solo_gain = 4,
    .versus_gain = 8,
    .serve_slope_min = 100,
    .serve_slope_max = 160,
    .slopes = {100, 125, 150, 200, 250},
    .paddle_delays = {5, 3, 2},
    .still_hits = 4,
    .counts = 3,
    .count_ticks = 36,
    .point_ticks = 45,
};

const struct pong_tuning *pong_tuning(const struct pong_state *state)
{
    (void)state;
    assert(state->rules_version >= 1 && state->rules_version <= PONG_RULES_VERSION);
    return &first_tuning;
}

enum pong_seat pong_receiver(const struct pong_state *state)
{
    return state->ball.vy > 0 ? PONG_BOTTOM : PONG_TOP;
}

int pong_count(const struct pong_state *state)
{
    const int32_t ticks = pong_tuning(state)->count_ticks;
    return state->phase == PONG_COUNTDOWN ? (state->timer + ticks - 1) / ticks : 0;
}

static void emit(const struct pong_state *state, struct sim_events *events, enum pong_event kind,
                 int detail)
{
    sim_emit(events, (struct sim_event){.kind = (int)kind,
                                        .seat = (int)pong_receiver(state),
                                        .x = state->ball.x,
                                        .y = state->ball.y,
                                        .detail = detail,
                                        .decisive = kind == PONG_EVENT_MISS});
}

static int random_sign(struct rng *rng)
{
    return rng_chance(rng, 50) ? 1 : -1;
}

/* `down` is 1 to serve to the bottom paddle, and -1 to the top. */
static void start_countdown(struct pong_state *state, int down)
{
    const struct pong_tuning *tuning = pong_tuning(state);
    const int32_t slope = rng_range(&state->rng, tuning->serve_slope_min, tuning->serve_slope_max);
    state->ball = (struct pong_ball){
        .x = PONG_COLUMNS / 2,
        .y = PONG_ROWS / 2,
        .vx = random_sign(&state->rng) * tuning->opening_speed * slope / SLOPE_ROWS,
        .vy = down * tuning->opening_speed,
    };
    state->phase = PONG_COUNTDOWN;
    state->timer = tuning->counts * tuning->count_ticks;
    state->rally = 0;
}

bool pong_is_for_points(const struct sim_setup *setup)
{
    return setup->versus || setup->options[PONG_RULE_GAME] == PONG_MATCH;
}

void pong_init(struct pong_state *state, const struct sim_setup *setup)
{
    *state = (struct pong_state){
        .paddles = {{.x = PONG_PADDLE_MAX_X / 2}, {.x = PONG_PADDLE_MAX_X / 2}},
        .versus = pong_is_for_points(setup),
        .rules_version = setup->rules_version,
        .rng = rng_make(setup->seed, SIM_STREAM_RULES),
    };
    scoring_init(&state->scoring, state->score, &setup->options[PONG_RULE_SCORING]);
    if (!state->versus) {
        state->score[PONG_BOTTOM] = state->score[PONG_TOP] = 0;
    }
    start_countdown(state, random_sign(&state->rng));
}

/* A press moves one column at once, so that a tap is exact. Holding on gathers speed. */
static void move_paddle(struct pong_paddle *paddle, uint8_t input, const struct pong_tuning *tuning)
{
    const int heading = ((input & SIM_RIGHT) != 0) - ((input & SIM_LEFT) != 0);
    if (heading != paddle->heading) {
        paddle->heading = heading;
        paddle->gear = 0;
        paddle->delay = 0;
    }
    if (heading == 0 || --paddle->delay > 0) {
        return;
    }
    paddle->delay = tuning->paddle_delays[paddle->gear];
    paddle->gear = int_min(paddle->gear + 1, PONG_PADDLE_GEARS - 1);
    const int x = paddle->x + heading;
    if (x >= 0 && x <= PONG_PADDLE_MAX_X) {
        paddle->x = x;
        paddle->still_hits = 0;
    }
}

static bool covers(const struct pong_paddle *paddle, int column)
{
    return abs(pong_paddle_offset(paddle, column)) <= PONG_PADDLE_REACH;
}

static void set_slope(struct pong_ball *ball, int32_t slope)
{
    ball->vx = int_sign(ball->vx) * abs(ball->vy) * slope / SLOPE_ROWS;
}

struct pong_ball pong_rebound(const struct pong_state *state, struct pong_ball ball, int offset)
{
    const struct pong_tuning *tuning = pong_tuning(state);
    const int32_t gain = state->versus ? tuning->versus_gain : tuning->solo_gain;
    ball.vy = -int_sign(ball.vy) * int_min(abs(ball.vy) + gain, tuning->top_speed);
    /* The middle lets the ball carry on, and in a corner the wall has already chosen its way. */
    if (offset != 0 && ball.x > 0 && ball.x < PONG_COLUMNS - 1) {
        ball.vx = offset;
    }
    set_slope(&ball, tuning->slopes[abs(offset)]);
    ball.drift = 0;
    return ball;
}

/* Ends the games that could go on for ever: a ball that a still paddle would return yet again takes
 * the next slope that leads past it. The slopes land too far apart for one paddle to cover all. */
static void avoid_still_paddle(struct pong_state *state, int slope_index)
{
    const struct pong_tuning *tuning = pong_tuning(state);
    const struct pong_paddle *paddle = &state->paddles[pong_receiver(state)];
    if (paddle->still_hits < tuning->still_hits) {
        return;
    }
    const int slopes = (int)COUNT_OF(tuning->slopes);
    for (int tried = 1; tried < slopes; tried++) {
        if (!covers(paddle, pong_ball_arrival(state->ball).x)) {
            return;
        }
        set_slope(&state->ball, tuning->slopes[(slope_index + tried) % slopes]);
    }
}

static void hit(struct pong_state *state, struct sim_events *events)
{
    const enum pong_seat seat = pong_receiver(state);
    const int offset = pong_paddle_offset(&state->paddles[seat], state->ball.x);
    emit(state, events, PONG_EVENT_HIT, abs(offset));
    state->paddles[seat].still_hits++;
    state->rally++;
    if (!state->versus) {
        state->score[seat]++;
    }
    state->ball = pong_rebound(state, state->ball, offset);
    avoid_still_paddle(state, abs(offset));
}

static void miss(struct pong_state *state, struct sim_events *events)
{
    const struct pong_tuning *tuning = pong_tuning(state);
    emit(state, events, PONG_EVENT_MISS, 0);
    state->phase = PONG_OVER;
    if (state->versus && scoring_award(&state->scoring, state->score,
                                       (int)pong_opponent(pong_receiver(state))) != SCORING_MATCH) {
        state->phase = PONG_POINT;
        state->timer = tuning->point_ticks;
    }
}

static void step_rally(struct pong_state *state, struct sim_events *events)
{
    struct pong_ball *ball = &state->ball;
    ball->travel += abs(ball->vy);
    if (ball->travel < PONG_CELL) {
        return;
    }
    ball->travel -= PONG_CELL;
    if (pong_ball_move(ball)) {
        emit(state, events, PONG_EVENT_WALL, 0);
    }
    if (pong_ball_rows_to_go(ball) > 0) {
        return;
    }
    if (covers(&state->paddles[pong_receiver(state)], ball->x)) {
        hit(state, events);
    } else {
        miss(state, events);
    }
}

static void step_countdown(struct pong_state *state, struct sim_events *events)
{
    if (state->timer % pong_tuning(state)->count_ticks == 0) {
        emit(state, events, PONG_EVENT_COUNT, 0);
    }
    if (--state->timer == 0) {
        state->phase = PONG_RALLY;
        emit(state, events, PONG_EVENT_SERVE, 0);
    }
}

/* Hits are no points, so the match starts afresh, with the ball where it is. */
static void turn_versus(struct pong_state *state)
{
    state->versus = true;
    state->score[PONG_BOTTOM] = state->scoring.head_start[PONG_BOTTOM];
    state->score[PONG_TOP] = state->scoring.head_start[PONG_TOP];
}

void pong_step(struct pong_state *state, const uint8_t inputs[SIM_MAX_SEATS],
               struct sim_events *events)
{
    assert(state->phase != PONG_OVER);
    if ((inputs[0] & SIM_TURN_VERSUS) != 0 && !state->versus) {
        turn_versus(state);
    }
    /* Paddles go first, so the frame that shows a hit or a miss shows why. */
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        move_paddle(&state->paddles[seat], inputs[seat], pong_tuning(state));
    }
    if (state->phase == PONG_RALLY) {
        step_rally(state, events);
    } else if (state->phase == PONG_COUNTDOWN) {
        step_countdown(state, events);
    } else if (--state->timer == 0) {
        scoring_serve(&state->scoring, state->score);
        start_countdown(state, int_sign(state->ball.vy)); /* Whoever missed gets the serve. */
    }
}

static int32_t result_of(const struct pong_state *state, enum pong_seat seat)
{
    return state->versus ? scoring_result(&state->scoring, state->score, (int)seat)
                         : state->score[seat];
}

struct sim_outcome pong_outcome(const struct pong_state *state)
{
    const bool over = state->phase == PONG_OVER;
    return (struct sim_outcome){
        .over = over,
        .winner = (uint8_t)(over ? pong_opponent(pong_receiver(state)) + 1 : 0),
        .score = {result_of(state, PONG_BOTTOM), result_of(state, PONG_TOP)},
        .rally = state->rally,
    };
}
