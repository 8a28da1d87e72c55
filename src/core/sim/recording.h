/* The record of an action game's match: its setup, every input, and state hashes along the way.
 * It is the body of that game's .replay files. */
#ifndef CORE_SIM_RECORDING_H
#define CORE_SIM_RECORDING_H

#include "core/sim/replay.h"
#include "core/sim/sim.h"

enum {
    RECORDING_MAX_TICKS = 2160000, /* Ten hours at 60 a second. A match ends there, undecided. */
    RECORDING_CHECK_INTERVAL = 256,
    RECORDING_LABEL_SIZE = 64,
};

/* What is shown of a match, and decides nothing. Any of it may be empty. */
struct recording_labels {
    char names[SIM_MAX_SEATS][RECORDING_LABEL_SIZE];
    char characters[SIM_MAX_SEATS][RECORDING_LABEL_SIZE]; /* Ids, as the court is. */
    char court[RECORDING_LABEL_SIZE];
};

struct recording {
    struct sim_setup setup;
    enum sim_player players[SIM_MAX_SEATS]; /* A seat that the match lacks is idle. */
    struct recording_labels labels;
    bool format_1; /* It was read from a replay of that format. */
    uint32_t ticks;
    uint8_t (*inputs)[SIM_MAX_SEATS]; /* inputs[t] leads from tick t to tick t + 1. */
    uint32_t *checks; /* checks[i] is the hash at tick (i + 1) * RECORDING_CHECK_INTERVAL. */
};

/* An empty recording with room for `capacity` ticks. `players` has one for each of the setup's
 * seats. Release it with recording_free. */
struct recording recording_make(const struct sim_setup *setup, const enum sim_player *players,
                                uint32_t capacity);
void recording_free(struct recording *recording);

/* What a seat held to reach a tick. */
uint8_t recording_input(const struct recording *recording, uint32_t tick, int seat);

/* The replay of a match that has come to `last_state`, dated 0. Release it with replay_free. */
struct replay recording_encode(const struct recording *recording, const struct sim *sim,
                               const void *last_state, const char *game_id);

/* Checks that the body is whole and within what the rules accept. It does not play it: see
 * playback_open. */
bool recording_decode(const struct sim *sim, const struct replay *replay,
                      struct recording *recording, struct error *error);

/* Fills a summary's seed, rules, ticks, score, winner and hash from the recording's last state. */
void recording_summarise(const struct recording *recording, const struct sim *sim,
                         const void *last_state, struct replay_summary *summary);

#endif
