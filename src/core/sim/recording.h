/* The record of an action game's match: its setup, every input, and state hashes along the way.
 * It is the body of that game's .replay files. */
#ifndef CORE_SIM_RECORDING_H
#define CORE_SIM_RECORDING_H

#include "core/sim/replay.h"
#include "core/sim/sim.h"

enum {
    RECORDING_MAX_TICKS = 2160000, /* Ten hours at 60 a second. A match ends there, undecided. */
    RECORDING_CHECK_INTERVAL = 256,
};

struct recording {
    struct sim_setup setup;
    enum sim_player players[SIM_SEATS];
    uint32_t ticks;
    uint8_t (*inputs)[SIM_SEATS]; /* inputs[t] leads from tick t to tick t + 1. */
    uint32_t *checks; /* checks[i] is the hash at tick (i + 1) * RECORDING_CHECK_INTERVAL. */
};

/* An empty recording with room for `capacity` ticks. Release it with recording_free. */
struct recording recording_make(const struct sim_setup *setup,
                                const enum sim_player players[SIM_SEATS], uint32_t capacity);
void recording_free(struct recording *recording);

void recording_encode(const struct recording *recording, struct buffer *body);

/* Checks that the body is whole and within what the rules accept. It does not play it: see
 * playback_open. */
bool recording_decode(const struct sim *sim, const struct replay *replay,
                      struct recording *recording, struct error *error);

/* Fills a summary's seed, rules, ticks, score, winner and hash from the recording's last state. */
void recording_summarise(const struct recording *recording, const struct sim *sim,
                         const void *last_state, struct replay_summary *summary);

#endif
