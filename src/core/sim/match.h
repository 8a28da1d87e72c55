/* A match in progress: a state, the computer players, and the recording so far. All its memory is
 * taken at the start, so a step allocates nothing. */
#ifndef CORE_SIM_MATCH_H
#define CORE_SIM_MATCH_H

#include "core/sim/recording.h"

/* Read its members freely; change them only through these functions. */
struct match {
    const struct sim *sim;
    void *state;
    struct recording recording;
    struct sim_bot bots[SIM_SEATS];
    struct sim_events events; /* Of the last step. */
    int32_t longest_rally;
};

struct match *match_new(const struct sim *sim, const struct sim_setup *setup,
                        const enum sim_player players[SIM_SEATS]);

/* A match that has the first `ticks` of a recording behind it, and goes on with new players. */
struct match *match_resume(const struct sim *sim, const struct recording *past, uint32_t ticks,
                           const enum sim_player players[SIM_SEATS]);

void match_free(struct match *match);

/* Decided, or as long as a recording can be. */
bool match_over(const struct match *match);

/* `held` counts for the seats that people have. */
void match_step(struct match *match, const uint8_t held[SIM_SEATS]);

/* Lets the computer play until the match is over or has lasted `tick_limit`. */
void match_run(struct match *match, uint32_t tick_limit);

/* The match so far, dated 0, its players named by sim_player_name. Release with replay_free. */
struct replay match_replay(const struct match *match, const char *game_id);

#endif
