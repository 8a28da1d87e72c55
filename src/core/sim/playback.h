/* A replay of an action game, checked from end to end and ready to be played or sought in. Opening
 * it keeps a copy of the state at intervals, so a seek costs at most one interval of steps. */
#ifndef CORE_SIM_PLAYBACK_H
#define CORE_SIM_PLAYBACK_H

#include "core/sim/recording.h"

#include <stdio.h>

/* The play from one change of score to the next, in ticks. */
struct playback_point {
    uint32_t start;
    uint32_t first_strike; /* 0 if there was none. */
    uint32_t end;
    int32_t strikes;
};

/* Read its members freely; change them only through these functions. */
struct playback {
    const struct sim *sim;
    struct recording recording;
    void *state;
    uint32_t tick;
    struct sim_events events; /* Of the last step. A seek leaves none. */
    struct playback_point *points;
    size_t point_count;
    int32_t longest_rally;
    char *keyframes;
};

/* Fails unless the replay plays exactly as it says that it does. The result is at tick 0. */
struct playback *playback_open(const struct sim *sim, const struct replay *replay,
                               struct error *error);
void playback_free(struct playback *playback);

/* False, with nothing changed, at the end. */
bool playback_step(struct playback *playback);

/* To that tick, or to the nearer end. */
void playback_seek(struct playback *playback, int64_t tick);

/* Writes the table of `ringside verify --trace`. */
void playback_trace(struct playback *playback, FILE *out);

#endif
