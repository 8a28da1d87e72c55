/* Specials as they are shown: the meter, what is on offer, and how to answer one. */
#ifndef GAMES_VOLLEYRING_VIEW_SPECIALS_H
#define GAMES_VOLLEYRING_VIEW_SPECIALS_H

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/cast.h"

/* Of an enum volley_special. */
uint32_t volley_specials_colour(int special);
const char *volley_specials_name(int special);
const char *volley_specials_sound(int special);

/* A team's meter, with its top at y. A full one shows which direction picks which special, and if
 * it `prompts`, how to call for one. */
void volley_specials_draw_meter(const struct volley_state *state, int team, int y, bool prompts,
                                const struct volley_props *props, struct volley_pen pen);

/* Above one who has called for a special: that which he would play. */
void volley_specials_draw_pick(const struct volley_state *state, int seat,
                               const struct volley_props *props, struct volley_pen pen);

/* If the ring is a special: the line that it will swoop along, and its answer. */
void volley_specials_draw_warning(const struct volley_state *state,
                                  const struct volley_props *props, struct volley_pen pen);

#endif
