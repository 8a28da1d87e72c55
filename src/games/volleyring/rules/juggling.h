/* How the computer plays two rings: it minds one at a time. */
#ifndef GAMES_VOLLEYRING_RULES_JUGGLING_H
#define GAMES_VOLLEYRING_RULES_JUGGLING_H

#include "games/volleyring/rules/style.h"

/* To set while the other ring is on its way loses to one who lobs, and never to do so loses to one
 * who sets and spikes. So one who spikes starts with the first, and keeps to whichever has won it
 * more of its points. All zero at first. */
struct volley_juggling {
    bool bold;     /* It sets whatever the other ring is doing. */
    int played[2]; /* Points, by that. */
    int won[2];
};

/* The court as it was `seen`, `reaction` steps ago, with the ring that the seat should mind as its
 * first. Its `strikes` changes only when that ring is struck, or gives way to the other. Of `now`
 * it reads only which ring the seat itself has struck since. With one ring it is `seen`. */
struct volley_state volley_juggling_focus(const struct volley_state *seen,
                                          const struct volley_state *now, int seat, int reaction);

/* Call it once for each change of phase, as the bot sees it. */
void volley_juggling_observe(struct volley_juggling *juggling, const struct volley_state *seen,
                             int seat, const struct volley_style *style);

/* For such a state: whether a set would come down at another time than the other ring, is needed
 * anyway to cushion this one, or is worth the risk. */
bool volley_juggling_may_set(const struct volley_juggling *juggling,
                             const struct volley_state *focused, int seat);

#endif
