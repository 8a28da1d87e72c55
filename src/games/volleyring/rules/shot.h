/* Shots. The direction held picks the kind, and where the ring meets the player picks its length.
 */
#ifndef GAMES_VOLLEYRING_RULES_SHOT_H
#define GAMES_VOLLEYRING_RULES_SHOT_H

#include "games/volleyring/rules/tuning.h"

/* The shot that the seat would play if it struck now. */
enum volley_shot volley_shot_choose(const struct volley_state *state, int seat);

/* The ring as that shot would send it off. */
struct volley_ring volley_shot_launch(const struct volley_state *state, int seat,
                                      enum volley_shot shot);

#endif
