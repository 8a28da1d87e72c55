#include "games/pong/court.h"

#include "core/sim/variants.h"
#include "games/pong/rules/sim.h"

struct pong_state court_variant(uint64_t seed, int seat_count, const char *variants)
{
    struct sim_setup setup = sim_default_setup(&pong_sim, seed);
    setup.versus = true;
    setup.seat_count = (uint8_t)seat_count;
    variants_set(&pong_sim, &setup, variants);
    struct pong_state state;
    pong_init(&state, &setup);
    return state;
}

struct pong_state court_versus(uint64_t seed)
{
    return court_variant(seed, SIM_TEAMS, "");
}

struct pong_state court_solo(uint64_t seed)
{
    struct pong_state state = court_versus(seed);
    state.versus = false;
    return state;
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
    const enum pong_seat seat = court_receiver(state);
    struct pong_paddle *paddle = &state->paddles[seat];
    paddle->start = pong_paddle_fit(paddle, pong_wall(state, seat),
                                    court_landing(state) - offset - paddle->length / 2);
    paddle->still_hits = 0;
}

struct match *court_match(enum sim_player bottom, enum sim_player top, uint64_t seed)
{
    const struct sim_setup setup = sim_default_setup(&pong_sim, seed);
    return match_new(&pong_sim, &setup, (const enum sim_player[SIM_MAX_SEATS]){bottom, top});
}
