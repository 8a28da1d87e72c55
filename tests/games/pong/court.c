#include "games/pong/court.h"

#include "games/pong/rules/sim.h"
#include "support/autoplay.h"

static struct pong_state first_frame(uint64_t seed, bool versus)
{
    struct sim_setup setup = sim_default_setup(&pong_sim, seed);
    setup.versus = versus;
    struct pong_state state;
    pong_init(&state, &setup);
    return state;
}

struct pong_state court_solo(uint64_t seed)
{
    return first_frame(seed, false);
}

struct pong_state court_versus(uint64_t seed)
{
    return first_frame(seed, true);
}

struct pong_state court_approach(enum pong_seat seat, int paddle_x, int column, int side, int speed)
{
    struct pong_state state = court_solo(0);
    court_serve(&state);
    state.paddles[seat].start = paddle_x;
    state.balls[0] = (struct pong_ball){
        .x = column - side,
        .y = seat == PONG_BOTTOM ? 22 : 2,
        .vx = side * speed,
        .vy = seat == PONG_BOTTOM ? speed : -speed,
    };
    return state;
}

struct sim_events court_step(struct pong_state *state, uint8_t bottom, uint8_t top)
{
    struct sim_events events = {0};
    pong_step(state, (const uint8_t[SIM_MAX_SEATS]){bottom, top}, &events);
    return events;
}

void court_serve(struct pong_state *state)
{
    while (state->phase != PONG_RALLY) {
        court_step(state, 0, 0);
    }
}

bool court_meet(struct pong_state *state)
{
    const int32_t rally = state->rally;
    while (state->phase == PONG_RALLY && state->rally == rally) {
        court_step(state, 0, 0);
    }
    return state->rally > rally;
}

enum pong_seat court_receiver(const struct pong_state *state)
{
    return pong_ball_meeting(state->balls[0], state->court).seat;
}

int court_landing(const struct pong_state *state)
{
    return pong_ball_meeting(state->balls[0], state->court).place;
}

void court_place_paddle(struct pong_state *state, int offset)
{
    const int x = court_landing(state) - offset - PONG_PADDLE_REACH;
    state->paddles[court_receiver(state)] = (struct pong_paddle){
        .start = int_clamp(x, 0, PONG_PADDLE_MAX_X), .length = PONG_PADDLE_WIDTH};
}

struct match *court_match(enum sim_player bottom, enum sim_player top, uint64_t seed)
{
    const struct sim_setup setup = sim_default_setup(&pong_sim, seed);
    return match_new(&pong_sim, &setup, (const enum sim_player[SIM_MAX_SEATS]){bottom, top});
}

struct court_tally court_series(enum sim_player bottom, enum sim_player top, int matches)
{
    struct court_tally tally = {0};
    for (int seed = 0; seed < matches; seed++) {
        struct match *match = court_match(bottom, top, (uint64_t)seed);
        match_run(match, COURT_HOUR);
        const struct sim_outcome outcome = pong_outcome(match->state);
        tally.bottom_wins += outcome.winner == 1;
        tally.top_wins += outcome.winner == 2;
        tally.bottom_hits += outcome.score[PONG_BOTTOM];
        tally.ticks += match->recording.ticks;
        if (match->recording.ticks > tally.longest) {
            tally.longest = match->recording.ticks;
        }
        match_free(match);
    }
    return tally;
}
