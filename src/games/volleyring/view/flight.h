/* The ring as it is shown: where it is, how hot the rally has made it, and its trail. */
#ifndef GAMES_VOLLEYRING_VIEW_FLIGHT_H
#define GAMES_VOLLEYRING_VIEW_FLIGHT_H

#include "games/volleyring/packs/planes.h"
#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/pen.h"

enum { VOLLEY_TRAIL_LENGTH = 10 };

enum volley_heat { VOLLEY_COOL, VOLLEY_WARM, VOLLEY_HOT, VOLLEY_BLAZING };

struct volley_point {
    int x;
    int y;
};

/* A zeroed one is empty. */
struct volley_trail {
    struct volley_point points[VOLLEY_TRAIL_LENGTH]; /* The ring's middle, latest first. */
    int count;
};

enum volley_heat volley_flight_heat(const struct volley_state *state);
uint32_t volley_flight_colour(enum volley_heat heat);

/* Whether the last strike was a special, or a spike or a block that was well met. */
bool volley_flight_is_hard(const struct volley_state *state);

/* The ring's top left. `since_fault` is 0 while it is in play. */
struct volley_point volley_flight_place(const struct volley_state *state, int since_fault);

void volley_flight_follow(struct volley_trail *trail, const struct volley_state *state);
void volley_flight_draw_trail(const struct volley_trail *trail, const struct volley_state *state,
                              struct volley_pen pen);

/* A second ring has its reds and blues changed over, and a stud in its middle. */
void volley_flight_draw_ring(const struct volley_planes *ring, struct volley_point at,
                             enum volley_heat heat, bool second, struct volley_pen pen);

#endif
