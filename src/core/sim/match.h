/* A match in progress: a state, the computer players, and the recording so far. Every tick of it is
 * final; rollback.h runs ahead of one on guesses. All its memory is taken at the start, so a step
 * allocates nothing. */
#ifndef CORE_SIM_MATCH_H
#define CORE_SIM_MATCH_H

#include "core/sim/recording.h"

/* Read its members freely. The recording's labels and the bots' styles may be set too. */
struct match {
    const struct sim *sim;
    void *state;
    struct recording recording;
    struct sim_bot bots[SIM_MAX_SEATS];
    struct sim_events events; /* Of the last step. */
    bool turning_versus;      /* The next step has SIM_TURN_VERSUS. */
};

/* `players` has one for each of the setup's seats. */
struct match *match_new(const struct sim *sim, const struct sim_setup *setup,
                        const enum sim_player *players);

/* A match that has the first `ticks` of a recording behind it, and goes on with new players. */
struct match *match_resume(const struct sim *sim, const struct recording *past, uint32_t ticks,
                           const enum sim_player *players);

void match_free(struct match *match);

/* Decided, or as long as a recording can be. */
bool match_over(const struct match *match);

/* `held` has an input for each seat, and counts for people and outside players. */
void match_step(struct match *match, const uint8_t *held);

/* A step with every seat's input given, the computer's too. */
void match_advance(struct match *match, const uint8_t inputs[SIM_MAX_SEATS]);

/* The match so far: see recording_encode. */
struct replay match_replay(const struct match *match, const char *game_id);

#endif
