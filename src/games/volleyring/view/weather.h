/* What wind, ice and low gravity add to any court. */
#ifndef GAMES_VOLLEYRING_VIEW_WEATHER_H
#define GAMES_VOLLEYRING_VIEW_WEATHER_H

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/pen.h"

/* It goes behind the players and the ring. */
void volley_weather_draw(const struct volley_state *state, int ticks, struct volley_pen pen);

/* A flag that flies from x, y. `reach` is its length, and is negative to the left. The stronger
 * the wind, the more stripes it has, the straighter it stands and the faster it flaps. */
struct volley_flag {
    int x;
    int y;
    int reach;
    int height;
    int strength;
};

void volley_weather_draw_flag(struct volley_flag flag, int ticks, struct volley_pen pen);

#endif
