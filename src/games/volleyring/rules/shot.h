/* Shots. The direction held picks the kind, the timing and the place of the contact decide its
 * quality, and where the ring meets the player picks its length. */
#ifndef GAMES_VOLLEYRING_RULES_SHOT_H
#define GAMES_VOLLEYRING_RULES_SHOT_H

#include "games/volleyring/rules/tuning.h"

enum {
    VOLLEY_SWEET_SPOT = 4,      /* How far ahead of himself a player best meets the ring. */
    VOLLEY_SPIKE_Y = 92,        /* The lowest ring that can be spiked over the usual net, */
    VOLLEY_SPIKE_DISTANCE = 52, /* and the furthest from the net. */
};

/* The furthest from that net that a ring can be spiked, unless low gravity lets it be met higher.
 */
int volley_shot_spike_distance(const struct volley_conditions *conditions);

/* Whether a ring is high enough, and near enough to the net, for the seat to spike it. */
bool volley_shot_can_spike(const struct volley_ring *ring, int seat);

/* A first touch that cushions the ring: a set, or a dig. */
struct volley_reception {
    bool dives;
    int airtime;
    int lead; /* How far ahead of the sweet spot the ring is. */
    int force;
    int pace;
};

/* The percent chance that it is clean, for VOLLEY_GOOD, or no fumble, for VOLLEY_POOR. */
int volley_shot_odds(const struct volley_reception *reception, enum volley_quality quality,
                     const struct volley_tuning *tuning);

/* Hangs the ring there, to fall as fast as rings do in this match. */
void volley_shot_hang(struct volley_state *state, int x, int y);

/* Sends the ring off as a serve of the seat's, with nobody's touch. */
void volley_shot_toss(struct volley_state *state, int seat);

/* Sends the ring off from the seat's player, and notes the shot and its quality. */
void volley_shot_strike(struct volley_state *state, int seat);

/* Sends a ring to come down at `target_x` in that many steps, or in as few more as clear the net,
 * up to `slack`, whatever the wind. A target beyond the wall makes a shot that comes back off it.
 */
struct volley_ring volley_shot_aim(struct volley_ring ring, int target_x, int steps, int slack,
                                   const struct volley_tuning *tuning);

#endif
