/* The way through a match's screens: play, its results, its replay, and taking that over. */
#ifndef CORE_SHELL_MATCH_FLOW_H
#define CORE_SHELL_MATCH_FLOW_H

#include "core/shell/match/plan.h"
#include "core/sim/playback.h"

/* A match that is part of something larger. It has no rematch. */
struct match_fixture {
    /* Called as soon as it has a winner, and not at all if it is quit. */
    void (*decided)(void *context, struct sim_outcome outcome);
    void *context;
};

/* Starts with play. `fixture` may be NULL. */
struct scene *match_flow_play(struct host *host, const struct match_plan *plan,
                              const struct match_fixture *fixture);

/* The training of the plan's game, for whoever has its first seat. */
struct scene *match_flow_train(struct host *host, const struct match_plan *plan);

/* Starts with the viewer, and takes the playback. */
struct scene *match_flow_watch(struct host *host, const struct game *game,
                               struct playback *playback);

#endif
