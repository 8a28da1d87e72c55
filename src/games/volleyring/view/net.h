/* The net, at whatever height the variants have it. */
#ifndef GAMES_VOLLEYRING_VIEW_NET_H
#define GAMES_VOLLEYRING_VIEW_NET_H

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/pen.h"
#include "games/volleyring/view/props.h"

/* With any but the usual net: the part of the floor that a ring can be spiked from. */
void volley_net_draw_zone(const struct volley_state *state, struct volley_pen pen);

/* Its top leans by `wobble` pixels. */
void volley_net_draw(const struct volley_state *state, int wobble, const struct volley_props *props,
                     struct volley_pen pen);

#endif
