/* The way through a match's screens: play, its results, its replay, and taking that over. */
#ifndef CORE_SHELL_MATCH_FLOW_H
#define CORE_SHELL_MATCH_FLOW_H

#include "core/shell/match/live_match.h"

/* Starts with play. `fixture` may be NULL. */
struct scene *match_flow_play(struct services *services, const struct match_plan *plan,
                              const struct match_fixture *fixture);

/* The training of the plan's game, for whoever has its first seat. */
struct scene *match_flow_train(struct services *services, const struct match_plan *plan);

/* Starts with the viewer, and takes the playback. */
struct scene *match_flow_watch(struct services *services, const struct game *game,
                               struct playback *playback);

#endif
