/* Training's picture: the game's own court, with the target, the lesson and the verdict on top. */
#ifndef GAMES_VOLLEYRING_TRAINING_VIEW_H
#define GAMES_VOLLEYRING_TRAINING_VIEW_H

#include "core/game/view.h"
#include "games/volleyring/training/state.h"
#include "games/volleyring/view/pen.h"

extern const struct view training_view;

/* Between those two values of the ring's x, unless they are equal. */
void training_view_draw_target(const struct training_state *state, int from, int to,
                               struct volley_pen pen);

/* Returns the y of its foot. */
int training_view_draw_verdict(const struct training_state *state, int top, struct canvas *canvas);

#endif
