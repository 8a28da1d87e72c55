#include "games/volleyring/rules/rings.h"

#include "games/volleyring/rules/ring.h"

static void swap(int32_t *first, int32_t *second)
{
    const int32_t was = *first;
    *first = *second;
    *second = was;
}

void volley_rings_swap(struct volley_state *state)
{
    struct volley_other *other = &state->other;
    const struct volley_ring ring = state->ring;
    state->ring = other->ring;
    other->ring = ring;
    swap(&state->contacts, &other->contacts);
    swap(&state->rally, &other->rally);
    swap(&state->side, &other->side);
    swap(&state->striker, &other->striker);
    swap(&state->striker_seat, &other->striker_seat);
    swap(&state->shot, &other->shot);
    swap(&state->quality, &other->quality);
    swap(&state->force, &other->force);
    swap(&state->attack, &other->attack);
    swap(&state->mark_x, &other->mark_x);
    for (int seat = 0; seat < state->seat_count; seat++) {
        swap(&state->players[seat].touching, &other->touching[seat]);
    }
}

struct volley_state volley_rings_at(const struct volley_state *state, int ring)
{
    struct volley_state copy = *state;
    if (ring > 0) {
        volley_rings_swap(&copy);
    }
    return copy;
}

int volley_ring_of_event(const struct volley_state *state, const struct sim_event *event)
{
    if (event->kind == VOLLEY_EVENT_FAULT) {
        return state->other_at_fault;
    }
    /* Nobody strikes both in one step. */
    return event->kind == VOLLEY_EVENT_STRIKE && state->variants.two_rings &&
           state->other.striker_seat == event->seat &&
           (state->striker_seat != event->seat || state->other.ring.flight < state->ring.flight);
}

struct volley_state volley_rings_at_event(const struct volley_state *state,
                                          const struct sim_event *event)
{
    return volley_rings_at(state, volley_ring_of_event(state, event));
}

bool volley_rings_across(const struct volley_state *state, int seat)
{
    return state->side != sim_team(seat) ||
           (state->variants.two_rings && state->other.side != sim_team(seat));
}

int volley_rings_time_left(const struct volley_state *state)
{
    return volley_ring_landing(state->ring, volley_tuning_of(state)).flight - state->ring.flight;
}

int volley_rings_next_mark(const struct volley_state *state, int seat)
{
    if (!state->variants.two_rings || state->phase != VOLLEY_RALLY ||
        volley_depth(seat, state->other.mark_x) >= 0) {
        return state->mark_x;
    }
    const struct volley_state other = volley_rings_at(state, 1);
    const bool first = volley_depth(seat, state->mark_x) < 0 &&
                       volley_rings_time_left(state) <= volley_rings_time_left(&other);
    return first ? state->mark_x : other.mark_x;
}

/* The toss that served the second ring was nobody's strike. */
int volley_rings_rally(const struct volley_state *state)
{
    return state->rally + int_max(0, state->other.rally - 1);
}
