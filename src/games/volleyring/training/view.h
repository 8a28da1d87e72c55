/* Training's picture: the game's own court, with the target, the lesson and the verdict on top. */
#ifndef GAMES_VOLLEYRING_TRAINING_VIEW_H
#define GAMES_VOLLEYRING_TRAINING_VIEW_H

#include "core/game/view.h"

extern const struct view training_view;

#endif
