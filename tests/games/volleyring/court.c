#include "games/volleyring/court.h"

#include "core/sim/variants.h"
#include "games/volleyring/rules/ring.h"
#include "support/testing.h"

struct sim_setup court_setup(enum volley_way rules, int seat_count, uint64_t seed)
{
    struct sim_setup setup = sim_default_setup(&volley_sim, seed);
    setup.seat_count = (uint8_t)seat_count;
    setup.options[VOLLEY_OPTION_WAY] = (uint8_t)rules;
    sim_choose_rules(&volley_sim, &setup);
    return setup;
}

struct sim_setup court_setup_with(const char *variants, int seat_count, uint64_t seed)
{
    struct sim_setup setup = court_setup(VOLLEY_STANDARD, seat_count, seed);
    assert_true(variants_set(&volley_sim, &setup, variants));
    return setup;
}

struct volley_state court_start(struct sim_setup setup)
{
    struct volley_state state = {0};
    volley_sim.init(&state, &setup);
    return state;
}

struct volley_state court_rally(struct sim_setup setup, int x, int y, int vx, int vy)
{
    struct volley_state state = court_start(setup);
    state.phase = VOLLEY_RALLY;
    volley_ring_place(&state.ring, x, y);
    state.ring.vx = vx * VOLLEY_FINE;
    state.ring.vy = vy * VOLLEY_FINE;
    state.side = x > VOLLEY_NET_X;
    state.striker = state.striker_seat = 0;
    return state;
}

void court_run(struct volley_state *state, int ticks, uint8_t left, uint8_t right)
{
    for (int i = 0; i < ticks; i++) {
        struct sim_events events = {0};
        volley_sim.step(state, (const uint8_t[SIM_MAX_SEATS]){left, right}, &events);
    }
}

void assert_point(const struct volley_state *state, enum volley_fault fault, int winner)
{
    assert_int_equal(state->fault, fault);
    assert_int_equal(state->score[winner], 1);
    assert_int_equal(state->score[volley_opponent(winner)], 0);
}
