/* Specials. Perfect touches fill a team's meter. With it full, a press of dive in a jump calls for
 * a special, and the direction held at the touch picks which. Each has one answer, and any other
 * touch fumbles it. How one flies is in ring.c. */
#ifndef GAMES_VOLLEYRING_RULES_SPECIAL_H
#define GAMES_VOLLEYRING_RULES_SPECIAL_H

#include "games/volleyring/rules/state.h"

static inline bool volley_special_is_ready(const struct volley_state *state, int seat)
{
    return state->meters[sim_team(seat)] == VOLLEY_FULL_METER;
}

/* The one that a direction picks: 1 toward the net, -1 away, or 0. */
enum volley_special volley_special_picked(int forward);

/* Whether that shot is the answer to an enum volley_special. Any answers none. */
bool volley_special_is_answered(int special, enum volley_shot shot);

/* After the seat's move. Returns whether it has just called for one. */
bool volley_special_arm(struct volley_state *state, int seat);

/* For a touch whose quality the state has. Sends the ring off and empties the meter, if a special
 * was called for and can be played. */
bool volley_special_launch(struct volley_state *state, int seat);

/* After a strike. Returns whether it has just filled the meter. */
bool volley_special_charge(struct volley_state *state);

#endif
