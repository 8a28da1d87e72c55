#include "games/pong/rules/aim.h"

#include "games/pong/rules/stance.h"

#include <limits.h>
#include <stdlib.h>

/* A shot is worth the ticks by which it hurries the other paddle. */
enum {
    OWN_GOAL = -1000, /* One that comes back to its own team. */
    TOO_SOON = -500,
    MIDFIELD = 30, /* Percent of a wall, at each end, that one who guesses keeps for later. */
    EXPOSURE = 3,  /* The cost of each place that a reply could find uncovered. */
    WHIM = 8,      /* The most that it adds by lot, so that it has no habit of its own. */
};

/* Where a seat's paddle will be as this ball is returned: at the other ball, or where it has come
 * to rest, or else where it usually goes. */
static int expect_paddle(const struct pong_turn *turn, const struct pong_reading *reading,
                         enum pong_seat seat)
{
    const struct pong_reading *other = pong_other_ball(turn, reading);
    const struct pong_paddle *paddle = &turn->seen->paddles[seat];
    if (other != NULL && other->shots.from.seat == seat) {
        return other->shots.from.place;
    }
    return paddle->heading == 0
               ? pong_paddle_middle(paddle)
               : pong_habits_wait(&turn->mind->habits[seat], seat, &reading->shots.from);
}

static int worth_of_landing(const struct pong_turn *turn, const struct pong_reading *reading,
                            const struct pong_meeting *landing)
{
    const struct pong_wall *wall = pong_wall(turn->seen, landing->seat);
    const int from_corner = int_min(landing->place - wall->first, wall->last - landing->place);
    if (turn->seen->rally < turn->style->patience) {
        return from_corner;
    }
    const int run = abs(landing->place - expect_paddle(turn, reading, landing->seat));
    const int hurry = pong_paddle_ticks(wall, run) - landing->ticks;
    /* It learns most from an opponent who has a choice of sides, and a corner leaves them none. */
    if (turn->style->stance == PONG_GUESSES && turn->seen->ball_count == 1 &&
        pong_is_guessable(&reading->ball)) {
        return hurry + (100 * from_corner <= MIDFIELD * (wall->last - wall->first) ? TOO_SOON : 0);
    }
    return hurry;
}

static int worth_of(const struct pong_turn *turn, const struct pong_reading *reading,
                    const struct pong_shot *shot)
{
    const enum pong_aim aim = turn->style->aim;
    const struct pong_reading *other = pong_other_ball(turn, reading);
    if (aim == PONG_AIM_NOWHERE) {
        return 0;
    }
    if (other != NULL && other->shots.from.seat == turn->seat) {
        return -abs(shot->start + turn->paddle->length / 2 - other->shots.from.place);
    }
    if (aim == PONG_AIM_ECHO) {
        return -abs(shot->part - reading->part);
    }
    if (sim_team(shot->landing.seat) == sim_team(turn->seat)) {
        return OWN_GOAL;
    }
    return aim == PONG_AIM_BRICKS ? shot->landing.bricks
                                  : worth_of_landing(turn, reading, &shot->landing);
}

void pong_aim_weigh(const struct pong_turn *turn, struct pong_reading *reading)
{
    const bool late = turn->style->stance == PONG_GUESSES && !pong_is_guessable(&reading->ball);
    for (int i = 0; i < reading->shots.count; i++) {
        reading->biases[i] = 0;
        if (late) {
            const struct pong_shots replies =
                pong_shots_of(turn->seen, reading->shots.items[i].landing.ball);
            reading->biases[i] =
                rng_range(turn->rng, 0, WHIM) - EXPOSURE * pong_stance_exposure(turn, &replies);
        }
    }
}

int pong_aim_choose(const struct pong_turn *turn, const struct pong_reading *reading)
{
    const struct pong_paddle *paddle = turn->paddle;
    const int place = reading->shots.from.place;
    const int time = int_max(0, reading->due - turn->mind->tick);
    const int margin = turn->style->reckless ? 1 : reading->margin;
    int start = place - paddle->length / 2;
    int best = INT_MIN;
    for (int i = 0; i < reading->shots.count; i++) {
        const struct pong_shot *shot = &reading->shots.items[i];
        const int spare = int_min(place - shot->start, shot->start + paddle->length - 1 - place);
        const int run = abs(shot->start + reading->error - paddle->start);
        if (spare < margin || pong_paddle_ticks(turn->wall, run) > time) {
            continue;
        }
        /* Of two that are as good, the safer. */
        const int worth =
            (worth_of(turn, reading, shot) + reading->biases[i]) * PONG_PADDLE_WIDTH + spare;
        if (worth > best) {
            best = worth;
            start = shot->start;
        }
    }
    return start;
}
