/* Where each player of a match is shown, and in what pose. All comes from the state, so it is right
 * after a seek. */
#ifndef GAMES_VOLLEYRING_VIEW_POSES_H
#define GAMES_VOLLEYRING_VIEW_POSES_H

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/figure.h"

/* `ticks` is any clock: it times the breathing and the blinking. */
struct volley_figure volley_poses_playing(const struct volley_sheet *sheet,
                                          const struct volley_state *state,
                                          const struct volley_state *confirmed, int seat,
                                          int ticks);

/* `ticks` after the match has ended. */
struct volley_figure volley_poses_celebrating(const struct volley_sheet *sheet,
                                              const struct volley_state *state, int seat,
                                              int ticks);

#endif
