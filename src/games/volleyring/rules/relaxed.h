/* What sets the Relaxed way to play apart: a held jump repeats, there is no dive, and every
 * contact is a good one. */
#ifndef GAMES_VOLLEYRING_RULES_RELAXED_H
#define GAMES_VOLLEYRING_RULES_RELAXED_H

#include "games/volleyring/rules/tuning.h"

/* The furthest from the net that a ring can be spiked. */
enum { VOLLEY_RELAXED_SPIKE_DISTANCE = 52 };

/* One step of a player, with those buttons held. */
void volley_relaxed_move(struct volley_state *state, int seat, uint8_t input);

/* Sends the ring off, and notes the shot. The direction held picks the kind, and where the ring
 * meets the player picks its length. */
void volley_relaxed_strike(struct volley_state *state, int seat);

#endif
