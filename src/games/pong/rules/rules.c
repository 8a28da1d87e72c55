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
    .ends = {.last = PONG_COLUMNS - 1,
             .length = PONG_PADDLE_WIDTH,
             .least_length = 3,
             .delays = {5, 3, 2},
             .slopes = {100, 125, 150, 200, 250}},
    .sides = {.first = PONG_FIRST_OPEN_ROW,
              .last = PONG_LAST_OPEN_ROW,
              .length = 5,
              .least_length = 2,
              .delays = {5, 4, 3},
              .slopes = {300, 275, 250, 200, 150}},
    .still_hits = 4,
    .counts = 3,
    .count_ticks = 36,
    .point_ticks = 45,
    /* clang-format off */
    .patterns = {{"..#.#.....#.#..",
                  ".#.#.#...#.#.#.",
                  "..#.#.....#.#.."},
                 {"...............",
                  ".#####...#####.",
                  "..............."},
                 {"..#..#...#..#..",
                  "..#..#...#..#..",
                  "..#..#...#..#.."},
                 {"...#.......#...",
                  "..###.....###..",
                  "...#.......#..."},
                 {".##.........##.",
                  "....##...##....",
                  ".##.........##."}},
    /* clang-format on */
};

const struct pong_tuning *pong_tuning(const struct pong_state *state)
{
    (void)state;
    assert(state->rules_version >= 1 && state->rules_version <= PONG_RULES_VERSION);
    return &first_tuning;
}

const struct pong_wall *pong_wall(const struct pong_state *state, enum pong_seat seat)
{
    return pong_is_side(seat) ? &pong_tuning(state)->sides : &pong_tuning(state)->ends;
}

enum pong_seat pong_misser(const struct pong_state *state)
{
    for (int i = 0; i < state->ball_count; i++) {
        if (pong_ball_is_out(&state->balls[i], &state->court)) {
            return pong_ball_line(&state->balls[i], &state->court);
        }
    }
    return PONG_NOBODY;
}

int pong_count(const struct pong_state *state)
{
    const int32_t ticks = pong_tuning(state)->count_ticks;
    return state->phase == PONG_COUNTDOWN ? (state->timer + ticks - 1) / ticks : 0;
}

static struct sim_event event_at(const struct pong_ball *ball, enum pong_event kind)
{
    return (struct sim_event){.kind = (int)kind,
                              .seat = ball->vy > 0 ? PONG_BOTTOM : PONG_TOP,
                              .x = ball->x,
                              .y = ball->y,
                              .decisive = kind == PONG_EVENT_MISS};
}

static int random_sign(struct rng *rng)
{
    return rng_chance(rng, 50) ? 1 : -1;
}

/* `down` is 1 to serve to the bottom paddle, and -1 to the top. Two balls wait back to back. */
static struct pong_ball new_ball(struct pong_state *state, int down)
{
    const struct pong_tuning *tuning = pong_tuning(state);
    const int32_t slope = rng_range(&state->rng, tuning->serve_slope_min, tuning->serve_slope_max);
    return (struct pong_ball){
        .x = PONG_COLUMNS / 2,
        .y = PONG_ROWS / 2 + (state->ball_count > 1 ? down : 0),
        .vx = random_sign(&state->rng) * tuning->opening_speed * slope / SLOPE_ROWS,
        .vy = down * tuning->opening_speed,
    };
}

static void lay_bricks(struct pong_state *state)
{
    const char *const *pattern =
        pong_tuning(state)->patterns[rng_range(&state->rng, 0, PONG_BRICK_PATTERNS - 1)];
    for (int row = 0; row < PONG_BRICK_ROWS; row++) {
        state->court.bricks[row] = 0;
        for (int brick = 0; pattern[row][brick] != '\0'; brick++) {
            state->court.bricks[row] |= (pattern[row][brick] == '#') << brick;
        }
    }
}

static void start_countdown(struct pong_state *state, int down)
{
    const struct pong_tuning *tuning = pong_tuning(state);
    for (int i = 0; i < state->ball_count; i++) {
        state->balls[i] = new_ball(state, i == 0 ? down : -down);
    }
    for (enum pong_seat seat = 0; seat < state->court.seat_count; seat++) {
        pong_paddle_mend(&state->paddles[seat], pong_wall(state, seat));
    }
    if (state->bricked) {
        lay_bricks(state);
    }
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
        .court = {.seat_count = setup->seat_count},
        .versus = pong_is_for_points(setup),
        .ball_count = 1 + setup->options[PONG_RULE_BALLS],
        .shrinking = setup->options[PONG_RULE_PADDLES],
        .bricked = setup->options[PONG_RULE_BRICKS],
        .rules_version = setup->rules_version,
        .rng = rng_make(setup->seed, SIM_STREAM_RULES),
    };
    for (enum pong_seat seat = 0; seat < state->court.seat_count; seat++) {
        state->paddles[seat] = pong_paddle_make(pong_wall(state, seat));
    }
    scoring_init(&state->scoring, state->score, &setup->options[PONG_RULE_SCORING]);
    if (!state->versus) {
        state->score[PONG_BOTTOM] = state->score[PONG_TOP] = 0;
    }
    start_countdown(state, random_sign(&state->rng));
}

static void set_slope(struct pong_ball *ball, int32_t slope)
{
    ball->vx = int_sign(ball->vx) * abs(ball->vy) * slope / SLOPE_ROWS;
}

struct pong_ball pong_rebound(const struct pong_state *state, struct pong_ball ball, int part)
{
    const struct pong_tuning *tuning = pong_tuning(state);
    const enum pong_seat seat = pong_ball_line(&ball, &state->court);
    const int32_t gain = state->versus ? tuning->versus_gain : tuning->solo_gain;
    const int32_t speed = int_min(abs(ball.vy) + gain, tuning->top_speed);
    /* The middle lets the ball carry on, and in a corner the wall has already chosen its way. */
    if (pong_is_side(seat)) {
        ball.vx = -ball.vx;
        ball.vy = int_sign(part != 0 ? part : ball.vy) * speed;
    } else {
        ball.vx = part != 0 && !pong_ball_is_at_side(&ball, &state->court) ? part : ball.vx;
        ball.vy = -int_sign(ball.vy) * speed;
    }
    set_slope(&ball, pong_wall(state, seat)->slopes[abs(part)]);
    ball.drift = 0;
    return ball;
}

static bool meets_still_paddle(const struct pong_state *state, const struct pong_ball *ball)
{
    const struct pong_meeting meeting = pong_ball_meeting(*ball, state->court);
    const struct pong_paddle *paddle = &state->paddles[meeting.seat];
    return paddle->still_hits >= pong_tuning(state)->still_hits &&
           pong_paddle_covers(paddle, meeting.place);
}

/* Ends the games that could go on for ever: a ball that a still paddle would return yet again takes
 * the next slope that leads past it. The slopes land too far apart for one paddle to cover all. */
static void avoid_still_paddle(const struct pong_state *state, struct pong_ball *ball,
                               const struct pong_wall *wall, int slope_index)
{
    const int slopes = (int)COUNT_OF(wall->slopes);
    for (int tried = 1; tried < slopes && meets_still_paddle(state, ball); tried++) {
        set_slope(ball, wall->slopes[(slope_index + tried) % slopes]);
    }
}

/* Returns the size of the part that it met. */
static int hit(struct pong_state *state, struct pong_ball *ball, enum pong_seat seat)
{
    struct pong_paddle *paddle = &state->paddles[seat];
    const struct pong_wall *wall = pong_wall(state, seat);
    const int part = pong_paddle_part(paddle, pong_ball_place(ball, seat));
    paddle->still_hits++;
    state->rally++;
    if (!state->versus) {
        state->score[sim_team(seat)]++;
    }
    *ball = pong_rebound(state, *ball, part);
    if (state->shrinking) {
        pong_paddle_chip(paddle, wall, pong_is_side(seat) ? ball->vy : ball->vx);
    }
    avoid_still_paddle(state, ball, wall, abs(part));
    return abs(part);
}

static void miss(struct pong_state *state, enum pong_seat seat)
{
    state->phase = PONG_OVER;
    if (state->versus &&
        scoring_award(&state->scoring, state->score, pong_opponent(seat)) != SCORING_MATCH) {
        state->phase = PONG_POINT;
        state->timer = pong_tuning(state)->point_ticks;
    }
}

static void step_ball(struct pong_state *state, struct pong_ball *ball, struct sim_events *events)
{
    ball->travel += abs(ball->vy);
    if (ball->travel < PONG_CELL) {
        return;
    }
    ball->travel -= PONG_CELL;
    const enum pong_bump bump = pong_ball_move(ball, &state->court);
    if (bump != PONG_NO_BUMP) {
        sim_emit(events,
                 event_at(ball, bump == PONG_BUMP_WALL ? PONG_EVENT_WALL : PONG_EVENT_BRICK));
    }
    const enum pong_seat seat = pong_ball_line(ball, &state->court);
    if (seat == PONG_NOBODY) {
        return;
    }
    const bool covered = pong_paddle_covers(&state->paddles[seat], pong_ball_place(ball, seat));
    struct sim_event event = event_at(ball, covered ? PONG_EVENT_HIT : PONG_EVENT_MISS);
    event.seat = seat;
    if (covered) {
        event.detail = hit(state, ball, seat);
    } else {
        miss(state, seat);
    }
    sim_emit(events, event);
}

static void step_countdown(struct pong_state *state, struct sim_events *events)
{
    if (state->timer % pong_tuning(state)->count_ticks == 0) {
        sim_emit(events, event_at(&state->balls[0], PONG_EVENT_COUNT));
    }
    if (--state->timer == 0) {
        state->phase = PONG_RALLY;
        sim_emit(events, event_at(&state->balls[0], PONG_EVENT_SERVE));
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
    for (enum pong_seat seat = 0; seat < state->court.seat_count; seat++) {
        pong_paddle_move(&state->paddles[seat], pong_wall(state, seat),
                         ((inputs[seat] & SIM_RIGHT) != 0) - ((inputs[seat] & SIM_LEFT) != 0));
    }
    if (state->phase == PONG_RALLY) {
        for (int i = 0; i < state->ball_count && state->phase == PONG_RALLY; i++) {
            step_ball(state, &state->balls[i], events);
        }
    } else if (state->phase == PONG_COUNTDOWN) {
        step_countdown(state, events);
    } else if (--state->timer == 0) {
        scoring_serve(&state->scoring, state->score);
        /* Whoever missed gets the serve. Of two they get the second, so that a miss at both ends
         * in one tick is their point. */
        const int down = sim_team(pong_misser(state)) == PONG_BOTTOM ? 1 : -1;
        start_countdown(state, state->ball_count > 1 ? -down : down);
    }
}

static int32_t result_of(const struct pong_state *state, enum pong_seat team)
{
    return state->versus ? scoring_result(&state->scoring, state->score, team) : state->score[team];
}

struct sim_outcome pong_outcome(const struct pong_state *state)
{
    const bool over = state->phase == PONG_OVER;
    return (struct sim_outcome){
        .over = over,
        .winner = (uint8_t)(over ? pong_opponent(pong_misser(state)) + 1 : 0),
        .score = {result_of(state, PONG_BOTTOM), result_of(state, PONG_TOP)},
        .rally = state->rally,
    };
}
