#include "games/pong/rules/stance.h"

#include <stdlib.h>

enum {
    LEAN = 60,      /* How far it goes towards a mere guess, in percent. */
    LEAST_LEAN = 6, /* Shots that spread less than this each way leave nothing to guess. */
    CLEAR_SIDE = 3, /* A landing nearer than this to their middle proves no guess wrong. */
    DARED_PART = 2, /* The furthest from its middle that a person means to use a paddle. */

    /* A shot towards its guess counts for more than one away, so that luck seldom shakes it. */
    SHAKEN = 4,
    STEADIED = 5,
    LEAST_DOUBT = -20,
    MOST_DOUBT = 60,
    TELLING_GUESS = 2, /* The wrong guess of a rally at which it may stumble. */
    CARELESSNESS = 16, /* What each point of its lead adds to the chance of that, in percent. */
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

/* Of the shots that come to the seat, from parts up to that size, the one that lands furthest that
 * way. NULL if there is none. */
static const struct pong_shot *furthest(const struct pong_shots *shots, enum pong_seat seat,
                                        int way, int size)
{
    const struct pong_shot *best = NULL;
    for (int i = 0; i < shots->count; i++) {
        const struct pong_shot *shot = &shots->items[i];
        if (shot->landing.seat == seat && abs(shot->part) <= size &&
            (best == NULL || way * shot->landing.place > way * best->landing.place)) {
            best = shot;
        }
    }
    return best;
}

static void note_parts(const struct pong_turn *turn, struct pong_reading *reading)
{
    const struct pong_shot *towards =
        furthest(&reading->shots, turn->seat, reading->guess, DARED_PART);
    const struct pong_shot *away =
        furthest(&reading->shots, turn->seat, -reading->guess, DARED_PART);
    reading->expected_part = towards != NULL ? towards->part : 0;
    reading->feared_part = away != NULL ? away->part : 0;
}

/* It goes to the shot that it foresees, or else leans to one side. It keeps the other side within
 * reach for as long as it can keep both, and then leaves itself room to have foreseen a little
 * wrong. */
void pong_stance_take(const struct pong_turn *turn, struct pong_reading *reading)
{
    const struct pong_shots *shots = &reading->shots;
    const struct pong_habits *habits = &turn->mind->habits[shots->from.seat];
    const struct pong_shot *first = furthest(shots, turn->seat, -1, PONG_PADDLE_REACH);
    const struct pong_shot *last = furthest(shots, turn->seat, 1, PONG_PADDLE_REACH);
    const int middle = pong_wall_middle(turn->wall);
    reading->wait = middle;
    reading->guess = 0;
    reading->sure = false;
    if (turn->style->stance != PONG_GUESSES || first == NULL || last == NULL) {
        return;
    }
    const struct pong_shot *foreseen = pong_habits_foresee(habits, shots);
    reading->sure = foreseen != NULL && foreseen->landing.seat == turn->seat;
    const struct pong_meeting *expected =
        reading->sure ? &foreseen->landing
                      : pong_habits_guess(habits, &first->landing, &last->landing, turn->rng);
    const bool guessing = pong_is_guessable(&reading->ball);
    reading->between = middle + (first->landing.place + last->landing.place - 2 * middle) / 2;
    const int lean = expected->place - reading->between;
    const struct pong_shot *feared = lean < 0 ? last : first;
    if (guessing && abs(lean) >= LEAST_LEAN && turn->seen->ball_count == 1) {
        reading->guess = int_sign(lean);
        note_parts(turn, reading);
    }
    const int wait = reading->between + (reading->sure ? lean : guessing * lean * LEAN / 100);
    const int hedge = within_reach(turn, wait, &feared->landing);
    reading->wait = within_reach(turn, hedge, expected);
    if (reading->sure && reading->wait != hedge) {
        reading->wait = (reading->wait + wait) / 2;
    }
}

int pong_stance_exposure(const struct pong_turn *turn, const struct pong_shots *shots)
{
    const struct pong_shot *first = furthest(shots, turn->seat, -1, PONG_PADDLE_REACH);
    const struct pong_shot *last = furthest(shots, turn->seat, 1, PONG_PADDLE_REACH);
    if (first == NULL || last == NULL) {
        return 0;
    }
    return int_max(0, last->landing.place - first->landing.place -
                          reach_for(turn, &first->landing) - reach_for(turn, &last->landing));
}

/* A shot that is a little off can land anywhere, so it judges what was meant by the part used. */
static void weigh_intent(struct pong_mind *mind, const struct pong_reading *reading)
{
    const int against =
        abs(reading->part - reading->expected_part) - abs(reading->part - reading->feared_part);
    if (reading->guess != 0 && against != 0) {
        mind->doubt =
            int_clamp(mind->doubt + (against > 0 ? SHAKEN : -STEADIED), LEAST_DOUBT, MOST_DOUBT);
    }
}

bool pong_stance_test(const struct pong_turn *turn, const struct pong_reading *reading)
{
    struct pong_mind *mind = turn->mind;
    const bool wrong =
        (reading->between - reading->shots.from.place) * reading->guess >= CLEAR_SIDE;
    weigh_intent(mind, reading);
    if (!wrong || mind->doubt <= turn->style->composure || ++mind->wrong_guesses != TELLING_GUESS) {
        return false;
    }
    const int32_t *score = turn->seen->score;
    const int lead =
        turn->seen->versus ? score[sim_team(turn->seat)] - score[pong_opponent(turn->seat)] : 0;
    return rng_chance(turn->rng, turn->style->stumbles + CARELESSNESS * lead);
}
