#include "games/pong/rules/bot.h"

#include "games/pong/rules/aim.h"
#include "games/pong/rules/stance.h"

#include <stdlib.h>

enum {
    SIGHTS = PONG_SLOWEST_REACTION + 1,
    CLOSE_ROWS = 14,  /* Further off than this, a ball is misjudged twice as much. */
    SLOW_SPEED = 205, /* Up to which nearly any ball can be reached. */
    /* Bricks make a rally slow, so after this many hits among them it has at least these lapses. */
    BRICK_HITS = 16,
    BRICK_LAPSES = 30,
    CHIP_SPREAD = 15, /* The least `spread`, for each column that its paddle has lost. */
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

/* Small errors are likelier than large ones, and left is as likely as right. */
static int draw_error(struct rng *rng, int spread)
{
    const int first = rng_range(rng, 0, spread);
    const int error = first - rng_range(rng, 0, spread);
    return int_sign(error) * ((abs(error) + PONG_FINE / 2) / PONG_FINE);
}

/* A ball into a corner, from someone whose habit it knows. The wall does most of the judging, at
 * any speed but the top, where every rally must end. */
static bool is_pin(const struct pong_turn *turn, const struct pong_reading *reading)
{
    const int place = reading->shots.from.place;
    return reading->sure && abs(reading->ball.vy) < pong_tuning(turn->seen)->top_speed &&
           int_min(place - turn->wall->first, turn->wall->last - place) < turn->paddle->length;
}

static int lapses_of(const struct pong_turn *turn)
{
    const struct pong_state *seen = turn->seen;
    const bool crowded = seen->ball_count > 1 || seen->court.seat_count > SIM_TEAMS;
    return int_max(turn->style->lapses + (crowded ? turn->style->distraction : 0),
                   seen->bricked && seen->rally > BRICK_HITS ? BRICK_LAPSES : 0);
}

static void judge_landing(const struct pong_turn *turn, struct pong_reading *reading)
{
    const struct pong_style *style = turn->style;
    const int speed = abs(reading->ball.vy);
    const int columns = pong_is_side(turn->seat) ? 2 : 1; /* To a place. */
    const int unease = CHIP_SPREAD * (turn->wall->length - turn->paddle->length) * columns;
    const int strain =
        is_pin(turn, reading) ? 0 : style->strain * int_max(0, speed - style->comfort);
    const int spread = (int_max(style->spread, unease) * speed + strain) / 100 / columns;
    reading->error = draw_error(turn->rng, spread);
    reading->margin = (spread + PONG_FINE / 2) / PONG_FINE;
    if (pong_stance_test(turn, reading) || rng_range(turn->rng, 1, 1000) <= lapses_of(turn)) {
        const int short_way = reading->shots.from.place < pong_paddle_middle(turn->paddle) ? 1 : -1;
        reading->error = short_way * (turn->paddle->length / 2 + rng_range(turn->rng, 1, 2));
        reading->margin = turn->paddle->length;
    }
    reading->guess = 0;
}

/* The ball has been sent back from the line that it was going to. */
static void learn_from_hit(const struct pong_turn *turn, struct pong_reading *reading)
{
    const struct pong_state *seen = turn->seen;
    const struct pong_shots *shots = &reading->shots;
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
        const enum pong_seat next = pong_ball_meeting(reading->ball, seen->court).seat;
        pong_habits_see_wait(&turn->mind->habits[next], next,
                             pong_paddle_middle(&seen->paddles[next]), &shots->from);
    }
}

/* A bounce off a wall is no news. A broken brick is, even if the other ball broke it. */
static bool has_new_course(const struct pong_turn *turn, const struct pong_reading *reading,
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

static void read_ball(const struct pong_turn *turn, struct pong_reading *reading,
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
        pong_aim_weigh(turn, reading);
    } else {
        pong_stance_take(turn, reading);
    }
}

static void end_rally(const struct pong_turn *turn, struct pong_reading *reading,
                      const struct pong_ball *ball)
{
    if (reading->shots.count > 0 && reading->hitter != PONG_NOBODY &&
        reading->shots.from.seat == turn->seat && pong_ball_is_out(ball, &turn->seen->court)) {
        pong_habits_see_point(&turn->mind->habits[reading->hitter], &reading->shots.from);
    }
    reading->shots.count = 0;
    turn->mind->wrong_guesses = 0;
    reading->guess = 0;
}

/* The ball that concerns it most: the first to reach it, or else the first to reach anyone. */
static const struct pong_reading *choose_ball(const struct pong_turn *turn)
{
    const struct pong_reading *first = turn->mind->readings;
    const struct pong_reading *second = pong_other_ball(turn, first);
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
static int choose_place(const struct pong_turn *turn)
{
    const int half = turn->paddle->length / 2;
    const struct pong_reading *reading = choose_ball(turn);
    const struct pong_meeting *meeting = &reading->shots.from;
    if (turn->seen->phase != PONG_RALLY) {
        return pong_wall_middle(turn->wall) - half;
    }
    const bool lost = meeting->bricks > turn->style->foresight;
    if (meeting->seat != turn->seat || lost) {
        if (turn->style->stance == PONG_STAYS) {
            return turn->paddle->start;
        }
        /* A paddle that stays still for too long is sent a ball that it does not expect. While
         * that is slow it does no harm, and frees a paddle that is pinned in a corner. */
        if (turn->paddle->still_hits >= pong_tuning(turn->seen)->still_hits &&
            abs(reading->ball.vy) > SLOW_SPEED) {
            return turn->paddle->start + (turn->paddle->start > turn->wall->first ? -1 : 1);
        }
        return (lost ? pong_wall_middle(turn->wall) : reading->wait) - half;
    }
    const int rows = (reading->due - turn->mind->tick) * abs(meeting->ball.vy) / PONG_CELL;
    return pong_aim_choose(turn, reading) + (rows > CLOSE_ROWS ? 2 : 1) * reading->error;
}

uint8_t pong_bot(const struct pong_state *state, struct sim_bot *bot)
{
    struct pong_mind *mind = bot->memory;
    const struct pong_style *style = pong_style_of(bot);
    const struct pong_turn turn = {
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
