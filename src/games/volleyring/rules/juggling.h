/* How the computer plays two rings: it minds one at a time. */
#ifndef GAMES_VOLLEYRING_RULES_JUGGLING_H
#define GAMES_VOLLEYRING_RULES_JUGGLING_H

#include "games/volleyring/rules/state.h"

/* The court as it was `seen`, `reaction` steps ago, with the ring that the seat should mind as its
 * first. Its `strikes` changes only when that ring is struck, or gives way to the other. Of `now`
 * it reads only which ring the seat itself has struck since. With one ring it is `seen`. */
struct volley_state volley_juggling_focus(const struct volley_state *seen,
                                          const struct volley_state *now, int seat, int reaction);

/* For such a state: whether a set would come down at another time than the other ring, or is
 * needed anyway, to cushion this one. */
bool volley_juggling_may_set(const struct volley_state *focused, int seat);

#endif
