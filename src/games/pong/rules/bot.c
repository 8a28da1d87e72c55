#include "games/pong/rules/bot.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SIGHTS = PONG_SLOWEST_REACTION + 1,
    CLOSE_ROWS = 14,  /* Further off than this, a ball is misjudged twice as much. */
    OWN_GOAL = -1000, /* What a shot is worth that comes back to its own team. */
};

/* All that one decision rests on. */
struct turn {
    struct pong_mind *mind;
    const struct pong_style *style;
    struct rng *rng;
    enum pong_seat seat;
    const struct pong_state *seen;
    const struct pong_paddle *paddle; /* Its own, as it is now. */
    const struct pong_wall *wall;
};

/* Returns the court as it was a reaction ago. Only a ball that it has just hit is felt at once. */
static const struct pong_state *look(struct pong_mind *mind, const struct pong_state *state,
                                     enum pong_seat seat, int reaction)
{
    mind->sights[mind->tick % SIGHTS] = *state;
    for (int i = 0; i < state->ball_count && state->phase == PONG_RALLY; i++) {
        const bool hit = pong_ball_line(&state->balls[i], &state->court) == seat;
        for (int sight = 0; hit && sight < SIGHTS; sight++) {
            mind->sights[sight].balls[i] = state->balls[i];
        }
    }
    return &mind->sights[int_max(0, mind->tick - reaction) % SIGHTS];
}

static int middle_of(const struct pong_wall *wall)
{
    return (wall->first + wall->last) / 2;
}

/* Small errors are likelier than large ones, and left is as likely as right. */
static int draw_error(struct rng *rng, int spread)
{
    const int first = rng_range(rng, 0, spread);
    const int error = first - rng_range(rng, 0, spread);
    return int_sign(error) * ((abs(error) + PONG_FINE / 2) / PONG_FINE);
}

static void judge_landing(const struct turn *turn, struct pong_reading *reading)
{
    const struct pong_style *style = turn->style;
    const int opening = pong_tuning(turn->seen)->opening_speed;
    const int gained = abs(reading->ball.vy) - opening;
    const int columns = pong_is_side(turn->seat) ? 2 : 1; /* To a place. */
    const int run = columns * abs(reading->shots.from.place - pong_paddle_middle(turn->paddle));
    const int growth = style->speed_spread * gained / opening + style->run_spread * run;
    const int spread = (style->spread * (opening + gained) + growth * gained) / opening / columns;
    reading->error = draw_error(turn->rng, spread);
    reading->margin = (spread + PONG_FINE / 2) / PONG_FINE;
}

static int choose_wait(const struct turn *turn, const struct pong_shots *shots)
{
    const int middle = middle_of(turn->wall);
    if (turn->style->stance != PONG_GUESSES) {
        return middle;
    }
    const struct pong_habits *habits = &turn->mind->habits[shots->from.seat];
    const int foreseen = pong_habits_foresee(habits, shots, turn->style->trust);
    if (foreseen >= 0 && shots->items[foreseen].landing.seat == turn->seat) {
        return shots->items[foreseen].landing.place;
    }
    const int guess = pong_habits_guess(habits, shots, turn->seat, turn->rng);
    if (guess < 0) {
        return middle;
    }
    return middle + (shots->items[guess].landing.place - middle) * turn->style->lean / 100;
}

/* The ball has been sent back from the line that it was going to. */
static void learn_from_hit(const struct turn *turn, struct pong_reading *reading)
{
    const struct pong_state *seen = turn->seen;
    const struct pong_shots *shots = &reading->shots;
    const struct pong_meeting landing = pong_ball_meeting(reading->ball, seen->court);
    reading->hitter = shots->from.seat;
    for (int i = 0; i < shots->count; i++) {
        const struct pong_ball sent = pong_rebound(seen, shots->from.ball, shots->items[i].part);
        if (sent.vx == reading->ball.vx && sent.vy == reading->ball.vy) {
            reading->part = shots->items[i].part;
            pong_habits_see_shot(&turn->mind->habits[reading->hitter], shots, i);
            break;
        }
    }
    if (reading->hitter == turn->seat) {
        pong_habits_see_wait(&turn->mind->habits[landing.seat], landing.seat,
                             pong_paddle_middle(&seen->paddles[landing.seat]), &shots->from);
    }
}

/* A bounce off a wall is no news, unless another ball has broken a brick in the way. */
static bool has_new_course(const struct turn *turn, const struct pong_reading *reading,
                           const struct pong_ball *ball)
{
    if (reading->shots.count == 0 || ball->vy != reading->ball.vy) {
        return true;
    }
    if (ball->y == reading->ball.y) {
        return false;
    }
    const struct pong_meeting *expected = &reading->shots.from;
    if (!turn->seen->bricked) {
        return pong_ball_line(ball, &turn->seen->court) != PONG_NOBODY;
    }
    const struct pong_meeting meeting = pong_ball_meeting(*ball, turn->seen->court);
    return meeting.seat != expected->seat || meeting.place != expected->place ||
           meeting.bricks != expected->bricks;
}

static void read_ball(const struct turn *turn, struct pong_reading *reading,
                      const struct pong_ball *ball)
{
    const struct pong_state *seen = turn->seen;
    const bool changed = has_new_course(turn, reading, ball);
    reading->ball = *ball;
    if (!changed) {
        return;
    }
    if (reading->shots.count == 0) {
        reading->hitter = PONG_NOBODY;
        reading->part = 0;
    } else if (pong_ball_line(ball, &seen->court) == reading->shots.from.seat) {
        learn_from_hit(turn, reading);
    }
    const bool felt = pong_ball_line(ball, &seen->court) == turn->seat;
    reading->shots = pong_shots_of(seen, *ball);
    reading->due =
        turn->mind->tick + reading->shots.from.ticks - (felt ? 0 : turn->style->reaction);
    if (reading->shots.from.seat == turn->seat) {
        judge_landing(turn, reading);
    } else {
        reading->wait = choose_wait(turn, &reading->shots);
    }
}

static void end_rally(const struct turn *turn, struct pong_reading *reading,
                      const struct pong_ball *ball)
{
    if (reading->shots.count > 0 && reading->hitter != PONG_NOBODY &&
        reading->shots.from.seat == turn->seat && pong_ball_is_out(ball, &turn->seen->court)) {
        pong_habits_see_point(&turn->mind->habits[reading->hitter], &reading->shots.from);
    }
    reading->shots.count = 0;
}

static const struct pong_reading *other_ball(const struct turn *turn,
                                             const struct pong_reading *reading)
{
    const struct pong_reading *readings = turn->mind->readings;
    return turn->seen->ball_count > 1 ? &readings[reading == readings] : NULL;
}

/* Where a seat's paddle will be as this ball is returned: at the other ball, or where it has come
 * to rest, or else where it usually goes. */
static int expect_paddle(const struct turn *turn, const struct pong_reading *reading,
                         enum pong_seat seat)
{
    const struct pong_reading *other = other_ball(turn, reading);
    const struct pong_paddle *paddle = &turn->seen->paddles[seat];
    if (other != NULL && other->shots.from.seat == seat) {
        return other->shots.from.place;
    }
    return paddle->heading == 0
               ? pong_paddle_middle(paddle)
               : pong_habits_wait(&turn->mind->habits[seat], seat, &reading->shots.from);
}

static int worth_of(const struct turn *turn, const struct pong_reading *reading,
                    const struct pong_shot *shot)
{
    const struct pong_meeting *landing = &shot->landing;
    const struct pong_reading *other = other_ball(turn, reading);
    if (other != NULL && other->shots.from.seat == turn->seat) {
        return -abs(shot->start + turn->paddle->length / 2 - other->shots.from.place);
    }
    if (turn->style->aim == PONG_AIM_ECHO) {
        return -abs(shot->part - reading->part);
    }
    if (turn->style->aim == PONG_AIM_NOWHERE) {
        return 0;
    }
    if (sim_team(landing->seat) == sim_team(turn->seat)) {
        return OWN_GOAL;
    }
    if (turn->style->aim == PONG_AIM_BRICKS) {
        return landing->bricks;
    }
    const int run = abs(landing->place - expect_paddle(turn, reading, landing->seat));
    return pong_paddle_ticks(pong_wall(turn->seen, landing->seat), run) - landing->ticks;
}

/* Where to put its paddle for the best return that it dares, and has time for. */
static int choose_shot(const struct turn *turn, const struct pong_reading *reading)
{
    const struct pong_paddle *paddle = turn->paddle;
    const int place = reading->shots.from.place;
    const int time = reading->due - turn->mind->tick;
    int start = place - paddle->length / 2;
    int best = INT_MIN;
    for (int i = 0; i < reading->shots.count; i++) {
        const struct pong_shot *shot = &reading->shots.items[i];
        const int spare = int_min(place - shot->start, shot->start + paddle->length - 1 - place);
        const int run = abs(shot->start + reading->error - paddle->start);
        if (abs(shot->part) > turn->style->reach || spare < reading->margin ||
            pong_paddle_ticks(turn->wall, run) > int_max(0, time)) {
            continue;
        }
        /* Of two that are as good, the safer. */
        const int worth = worth_of(turn, reading, shot) * PONG_PADDLE_WIDTH + spare;
        if (worth > best) {
            best = worth;
            start = shot->start;
        }
    }
    return start;
}

/* The ball that concerns it most: the first to reach it, or else the first to reach anyone. */
static const struct pong_reading *choose_ball(const struct turn *turn)
{
    const struct pong_reading *first = turn->mind->readings;
    const struct pong_reading *second = other_ball(turn, first);
    if (second == NULL) {
        return first;
    }
    const bool coming = second->shots.from.seat == turn->seat;
    if (coming != (first->shots.from.seat == turn->seat)) {
        return coming ? second : first;
    }
    return second->due < first->due ? second : first;
}

/* Where the start of its paddle should be. */
static int choose_place(const struct turn *turn)
{
    const int half = turn->paddle->length / 2;
    const struct pong_reading *reading = choose_ball(turn);
    const struct pong_meeting *meeting = &reading->shots.from;
    if (turn->seen->phase != PONG_RALLY) {
        return middle_of(turn->wall) - half;
    }
    const bool lost = meeting->bricks > turn->style->foresight;
    if (meeting->seat != turn->seat || lost) {
        if (turn->style->stance == PONG_STAYS) {
            return turn->paddle->start;
        }
        return (lost ? middle_of(turn->wall) : reading->wait) - half;
    }
    const int rows = (reading->due - turn->mind->tick) * abs(meeting->ball.vy) / PONG_CELL;
    return choose_shot(turn, reading) + (rows > CLOSE_ROWS ? 2 : 1) * reading->error;
}

uint8_t pong_bot(const struct pong_state *state, struct sim_bot *bot)
{
    struct pong_mind *mind = bot->memory;
    const struct pong_style *style = pong_style_of(bot);
    const struct turn turn = {
        .mind = mind,
        .style = style,
        .rng = &bot->rng,
        .seat = bot->seat,
        .seen = look(mind, state, bot->seat, style->reaction),
        .paddle = &state->paddles[bot->seat],
        .wall = pong_wall(state, bot->seat),
    };
    for (int i = 0; i < state->ball_count; i++) {
        if (turn.seen->phase == PONG_RALLY) {
            read_ball(&turn, &mind->readings[i], &turn.seen->balls[i]);
        } else {
            end_rally(&turn, &mind->readings[i], &turn.seen->balls[i]);
        }
    }
    const int start = pong_paddle_fit(turn.paddle, turn.wall, choose_place(&turn));
    mind->tick++;
    if (start == turn.paddle->start) {
        return 0;
    }
    return start < turn.paddle->start ? SIM_LEFT : SIM_RIGHT;
}
