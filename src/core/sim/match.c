#include "core/sim/match.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <assert.h>
#include <stdlib.h>

struct match *match_new(const struct sim *sim, const struct sim_setup *setup,
                        const enum sim_player players[SIM_SEATS])
{
    struct match *match = memory_new(1, sizeof *match);
    match->sim = sim;
    match->state = sim_new_state(sim, setup);
    match->recording = recording_make(setup, players, RECORDING_MAX_TICKS);
    for (int seat = 0; seat < SIM_SEATS; seat++) {
        match->bots[seat] = (struct sim_bot){
            .seat = seat,
            .level = players[seat],
            .rng = rng_make(setup->seed, (uint32_t)(SIM_STREAM_BOT + seat)),
            .memory = memory_new(1, sim->bot_memory_size),
        };
    }
    return match;
}

void match_free(struct match *match)
{
    if (match == NULL) {
        return;
    }
    for (int seat = 0; seat < SIM_SEATS; seat++) {
        free(match->bots[seat].memory);
    }
    recording_free(&match->recording);
    free(match->state);
    free(match);
}

bool match_over(const struct match *match)
{
    return match->sim->outcome(match->state).over || match->recording.ticks == RECORDING_MAX_TICKS;
}

static void advance(struct match *match, const uint8_t inputs[SIM_SEATS])
{
    assert(!match_over(match));
    const struct sim *sim = match->sim;
    struct recording *recording = &match->recording;
    uint8_t *recorded = recording->inputs[recording->ticks++];
    for (int seat = 0; seat < SIM_SEATS; seat++) {
        recorded[seat] = inputs[seat] & sim->buttons;
    }
    match->events.count = 0;
    sim->step(match->state, recorded, &match->events);
    match->longest_rally = int_max(match->longest_rally, sim->outcome(match->state).rally);
    if (recording->ticks % RECORDING_CHECK_INTERVAL == 0) {
        recording->checks[recording->ticks / RECORDING_CHECK_INTERVAL - 1] =
            sim_hash(sim, recording->setup.rules_version, match->state);
    }
}

struct match *match_resume(const struct sim *sim, const struct recording *past, uint32_t ticks,
                           const enum sim_player players[SIM_SEATS])
{
    assert(ticks <= past->ticks);
    struct match *match = match_new(sim, &past->setup, players);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        advance(match, past->inputs[tick]);
    }
    return match;
}

void match_step(struct match *match, const uint8_t held[SIM_SEATS])
{
    uint8_t inputs[SIM_SEATS] = {0};
    for (int seat = 0; seat < SIM_SEATS; seat++) {
        const enum sim_player player = match->recording.players[seat];
        if (player == SIM_PERSON) {
            inputs[seat] = held[seat];
        } else if (player != SIM_IDLE) {
            inputs[seat] = match->sim->bot(match->state, &match->bots[seat]);
        }
    }
    advance(match, inputs);
}

void match_run(struct match *match, uint32_t tick_limit)
{
    const uint8_t nothing[SIM_SEATS] = {0};
    while (!match_over(match) && match->recording.ticks < tick_limit) {
        match_step(match, nothing);
    }
}

struct replay match_replay(const struct match *match, const char *game_id)
{
    struct replay replay = {0};
    utf8_copy(replay.summary.game, REPLAY_GAME_SIZE, game_id);
    for (int seat = 0; seat < SIM_SEATS; seat++) {
        utf8_copy(replay.summary.players[seat], REPLAY_NAME_SIZE,
                  sim_player_name(match->recording.players[seat]));
    }
    recording_summarise(&match->recording, match->sim, match->state, &replay.summary);
    recording_encode(&match->recording, &replay.body);
    return replay;
}
