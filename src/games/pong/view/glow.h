/* What lingers on the tube: the light around the paddles and balls, trails, flashes and crumbs. */
#ifndef GAMES_PONG_VIEW_GLOW_H
#define GAMES_PONG_VIEW_GLOW_H

#include "core/game/view.h"
#include "games/pong/view/tube.h"

enum { PONG_TRAIL_LENGTH = 5, PONG_MAX_CRUMBLES = 4 };

/* A cell that was lit, and is fading. */
struct pong_afterglow {
    int x;
    int y;
    int ticks_left;
};

/* All zero when nothing lingers. */
struct pong_glow {
    struct pong_afterglow trails[PONG_MAX_BALLS][PONG_TRAIL_LENGTH]; /* The latest cell first. */
    struct pong_afterglow wall;
    struct pong_afterglow paddles[SIM_MAX_SEATS];
    struct pong_afterglow crumbles[PONG_MAX_CRUMBLES]; /* Of bricks and paddles, likewise. */
};

void pong_glow_step(struct pong_glow *glow, const struct pong_state *state,
                    const struct sim_events *events);

/* Puts crumbs in the grid's empty cells. */
void pong_glow_scatter(const struct pong_glow *glow, struct pong_grid *grid);

/* On the glass, before the grid. */
void pong_glow_draw(const struct pong_glow *glow, const struct pong_state *state,
                    const struct view_context *context, const struct pong_tube *tube);

#endif
