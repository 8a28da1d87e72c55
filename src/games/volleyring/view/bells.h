/* The bell on each wall, and the whale that three quick rings call up. It is all for
 * show: it watches the players and tells the rules nothing. A zeroed struct is at rest. */
#ifndef GAMES_VOLLEYRING_VIEW_BELLS_H
#define GAMES_VOLLEYRING_VIEW_BELLS_H

#include "core/audio/cues.h"
#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/pen.h"
#include "games/volleyring/view/props.h"

struct volley_bell {
    int echo;     /* Ticks left in which another ring adds to the peal. */
    int rings;    /* In this peal. */
    bool touched; /* By a player who has not yet come down from it. */
};

struct volley_bells {
    struct volley_bell bells[SIM_TEAMS];
    int whale; /* Ticks left of its visit. */
};

void volley_bells_step(struct volley_bells *bells, const struct volley_state *state,
                       struct cues *cues);
void volley_bells_draw(const struct volley_bells *bells, const struct volley_props *props,
                       struct volley_pen pen);

#endif
