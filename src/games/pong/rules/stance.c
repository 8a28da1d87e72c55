#include "games/pong/rules/stance.h"

#include <stdlib.h>

enum {
    LEAN = 60,      /* How far it goes towards a mere guess, in percent. */
    LEAST_LEAN = 6, /* Shots that spread less than this each way leave nothing to guess. */
    CLEAR_SIDE = 3, /* A landing nearer than this to their middle proves no guess right or wrong. */

    /* A right guess counts for more than a wrong one, so that luck alone seldom shakes it. */
    SHAKEN = 4,
    STEADIED = 5,
    MOST_DOUBT = 60,
    TELLING_GUESS = 2, /* The wrong guess of a rally at which it may stumble. */
    CARELESSNESS = 12, /* What each point of its lead adds to the chance of that, in percent. */
};

/* How far from its middle it could meet a ball that it has yet to see. */
static int reach_for(const struct pong_turn *turn, const struct pong_meeting *landing)
{
    int run = 0;
    while (pong_paddle_ticks(turn->wall, run + 1) + turn->style->reaction <= landing->ticks) {
        run++;
    }
    return int_max(0, run + turn->paddle->length / 2 - 1);
}

static int within_reach(const struct pong_turn *turn, int place, const struct pong_meeting *landing)
{
    const int reach = reach_for(turn, landing);
    return int_clamp(place, landing->place - reach, landing->place + reach);
}

/* Of the shots that come to the seat, the landing that is furthest that way. NULL if none does. */
static const struct pong_meeting *furthest(const struct pong_shots *shots, enum pong_seat seat,
                                           int way)
{
    const struct pong_meeting *best = NULL;
    for (int i = 0; i < shots->count; i++) {
        const struct pong_meeting *landing = &shots->items[i].landing;
        if (landing->seat == seat && (best == NULL || way * landing->place > way * best->place)) {
            best = landing;
        }
    }
    return best;
}

/* It goes to the shot that it foresees, or else leans to one side. It keeps the other side within
 * reach for as long as it can keep both. */
void pong_stance_take(const struct pong_turn *turn, struct pong_reading *reading)
{
    const struct pong_shots *shots = &reading->shots;
    const struct pong_habits *habits = &turn->mind->habits[shots->from.seat];
    const struct pong_meeting *first = furthest(shots, turn->seat, -1);
    const struct pong_meeting *last = furthest(shots, turn->seat, 1);
    const int middle = pong_wall_middle(turn->wall);
    reading->wait = middle;
    reading->guess = 0;
    if (turn->style->stance != PONG_GUESSES || first == NULL || last == NULL) {
        return;
    }
    const struct pong_shot *foreseen = pong_habits_foresee(habits, shots);
    const bool sure = foreseen != NULL && foreseen->landing.seat == turn->seat;
    const struct pong_meeting *expected =
        sure ? &foreseen->landing : pong_habits_guess(habits, first, last, turn->rng);
    const bool guessing = turn->seen->rally < PONG_GUESSING_HITS;
    reading->between = middle + (first->place + last->place - 2 * middle) / 2;
    const int lean = expected->place - reading->between;
    if (guessing && abs(lean) >= LEAST_LEAN && turn->seen->ball_count == 1) {
        reading->guess = int_sign(lean);
    }
    const int wait = reading->between + (sure ? lean : guessing * lean * LEAN / 100);
    reading->wait = within_reach(turn, within_reach(turn, wait, lean < 0 ? last : first), expected);
}

int pong_stance_exposure(const struct pong_turn *turn, const struct pong_shots *shots)
{
    const struct pong_meeting *first = furthest(shots, turn->seat, -1);
    const struct pong_meeting *last = furthest(shots, turn->seat, 1);
    if (first == NULL || last == NULL) {
        return 0;
    }
    return int_max(0, last->place - first->place - reach_for(turn, first) - reach_for(turn, last));
}

bool pong_stance_test(const struct pong_turn *turn, const struct pong_reading *reading)
{
    struct pong_mind *mind = turn->mind;
    const int along_guess = (reading->shots.from.place - reading->between) * reading->guess;
    if (abs(along_guess) < CLEAR_SIDE) {
        return false;
    }
    const bool wrong = along_guess < 0;
    mind->doubt = int_clamp(mind->doubt + (wrong ? SHAKEN : -STEADIED), 0, MOST_DOUBT);
    if (!wrong || mind->doubt <= turn->style->composure || ++mind->wrong_guesses != TELLING_GUESS) {
        return false;
    }
    const int32_t *score = turn->seen->score;
    const int lead =
        turn->seen->versus ? score[sim_team(turn->seat)] - score[pong_opponent(turn->seat)] : 0;
    return rng_chance(turn->rng, turn->style->stumbles + CARELESSNESS * lead);
}
