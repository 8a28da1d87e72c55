/* Two rings. The state's own members are about the first, and `other` has their like for the
 * second. With the two swapped, whatever knows only of one ring works on the second. */
#ifndef GAMES_VOLLEYRING_RULES_RINGS_H
#define GAMES_VOLLEYRING_RULES_RINGS_H

#include "games/volleyring/rules/state.h"

enum { VOLLEY_MAX_RINGS = 2 };

static inline int volley_ring_count(const struct volley_state *state)
{
    return state->variants.two_rings ? VOLLEY_MAX_RINGS : 1;
}

void volley_rings_swap(struct volley_state *state);

/* A copy that has that ring, 0 or 1, as its first. */
struct volley_state volley_rings_at(const struct volley_state *state, int ring);

/* Which ring an event of the last step is about. 0 if it is about neither. */
int volley_ring_of_event(const struct volley_state *state, const struct sim_event *event);

/* A copy that has that ring as its first. */
struct volley_state volley_rings_at_event(const struct volley_state *state,
                                          const struct sim_event *event);

/* Whether any ring is on the side that the seat faces. */
bool volley_rings_across(const struct volley_state *state, int seat);

/* The mark of the ring that comes down first on the seat's side, or else of the first ring. */
int volley_rings_next_mark(const struct volley_state *state, int seat);

/* Steps until the state's first ring is down. */
int volley_rings_time_left(const struct volley_state *state);

/* Strikes since the serve, of either ring. */
int volley_rings_rally(const struct volley_state *state);

#endif
