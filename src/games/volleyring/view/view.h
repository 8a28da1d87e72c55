/* How the game looks, sounds and feels. Its `looks` are a struct volley_looks. */
#ifndef GAMES_VOLLEYRING_VIEW_VIEW_H
#define GAMES_VOLLEYRING_VIEW_VIEW_H

#include "core/scene/view.h"

extern const struct view volley_view;

#endif
