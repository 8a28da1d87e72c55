/* The end of a match: fireworks, confetti, and a cup. Who won is for the results to say. */
#ifndef GAMES_VOLLEYRING_VIEW_CELEBRATION_H
#define GAMES_VOLLEYRING_VIEW_CELEBRATION_H

#include "core/audio/cues.h"
#include "games/volleyring/view/cast.h"
#include "games/volleyring/view/sparks.h"

/* In all three, `ticks` counts from the end of the match. */
void volley_celebration_step(int ticks, uint32_t colour, struct volley_sparks *sparks,
                             struct cues *cues);

/* Behind the winner. */
void volley_celebration_draw_halo(int ticks, struct volley_figure winner, struct volley_pen pen);

/* In front: the cup, and confetti in the winner's colour. */
void volley_celebration_draw(int ticks, struct volley_figure winner,
                             const struct volley_actor *actor, const struct volley_props *props,
                             struct volley_pen pen);

#endif
