#include "core/sim/match.h"

#include "core/base/memory.h"

#include <assert.h>
#include <stdlib.h>

struct match *match_new(const struct sim *sim, const struct sim_setup *setup,
                        const enum sim_player *players)
{
    assert(setup->seat_count >= SIM_TEAMS && setup->seat_count <= sim->max_seats);
    struct match *match = memory_new(1, sizeof *match);
    match->sim = sim;
    match->state = sim_new_state(sim, setup);
    match->recording = recording_make(setup, players, RECORDING_MAX_TICKS);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        match->bots[seat] = (struct sim_bot){
            .seat = seat,
            .level = players[seat],
            .tick_rate = sim_tick_rate(sim, setup),
            .players = match->recording.players,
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
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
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

void match_advance(struct match *match, const uint8_t inputs[SIM_MAX_SEATS])
{
    assert(!match_over(match));
    const struct sim *sim = match->sim;
    struct recording *recording = &match->recording;
    uint8_t *recorded = recording->inputs[recording->ticks++];
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        recorded[seat] = inputs[seat];
    }
    sim_step(sim, match->state, recorded, recording->ticks, &match->events);
    if (recording->ticks % RECORDING_CHECK_INTERVAL == 0) {
        recording->checks[recording->ticks / RECORDING_CHECK_INTERVAL - 1] =
            sim_hash(sim, &recording->setup, match->state);
    }
}

struct match *match_resume(const struct sim *sim, const struct recording *past, uint32_t ticks,
                           const enum sim_player *players)
{
    assert(ticks <= past->ticks);
    struct match *match = match_new(sim, &past->setup, players);
    bool was_versus = past->setup.versus;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        match_advance(match, past->inputs[tick]);
        was_versus = was_versus || (past->inputs[tick][0] & SIM_TURN_VERSUS) != 0;
    }
    match->turning_versus = !was_versus && sim_is_versus(players, past->setup.seat_count);
    return match;
}

void match_step(struct match *match, const uint8_t *held)
{
    const struct sim *sim = match->sim;
    uint8_t inputs[SIM_MAX_SEATS] = {0};
    for (int seat = 0; seat < match->recording.setup.seat_count; seat++) {
        const enum sim_player player = match->recording.players[seat];
        if (sim_is_computer(player)) {
            inputs[seat] = sim->bot(match->state, &match->bots[seat]) & sim->buttons;
        } else if (player != SIM_IDLE) {
            inputs[seat] = held[seat] & sim->buttons;
        }
    }
    if (match->turning_versus) {
        inputs[0] |= SIM_TURN_VERSUS;
        match->turning_versus = false;
    }
    match_advance(match, inputs);
}

struct replay match_replay(const struct match *match, const char *game_id)
{
    return recording_encode(&match->recording, match->sim, match->state, game_id);
}
