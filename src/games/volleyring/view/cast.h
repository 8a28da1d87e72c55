/* Who is in each seat, and how they are told apart. */
#ifndef GAMES_VOLLEYRING_VIEW_CAST_H
#define GAMES_VOLLEYRING_VIEW_CAST_H

#include "games/volleyring/packs/catalogue.h"
#include "games/volleyring/view/figure.h"
#include "games/volleyring/view/pen.h"
#include "games/volleyring/view/props.h"

enum { VOLLEY_BADGE_HEIGHT = 7 };

struct volley_actor {
    const struct volley_pack *pack;
    const char *name;
    uint32_t colour; /* Unlike that of any other seat. */
    bool own_colour; /* The player chose one. */
};

struct volley_cast {
    struct volley_actor actors[SIM_MAX_SEATS];
    bool numbered; /* As in doubles. */
};

/* It points into both. */
struct volley_cast volley_cast_of(const struct volley_catalogue *catalogue,
                                  const struct view_context *context);

/* With the pack's own colours dyed to the actor's, or else outlined in that. */
void volley_cast_draw(const struct volley_actor *actor, struct volley_figure figure, int scale,
                      struct volley_pen pen);

/* The y of the top of its head, or of whatever it holds higher. */
int volley_cast_top(const struct volley_actor *actor, struct volley_figure figure);

/* The seat's mark and any number, with its top left at x, y. */
int volley_cast_badge_width(const struct volley_cast *cast);
void volley_cast_draw_badge(const struct volley_cast *cast, int seat,
                            const struct volley_props *props, struct volley_pen pen, int x, int y);

/* Whether any of the team's seats wants the aids. */
bool volley_cast_is_aided(const struct view_context *context, int team);

/* The colour, as light as it must be to be read on a plate. */
uint32_t volley_cast_ink(uint32_t colour);

#endif
