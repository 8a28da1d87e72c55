#include "core/sim/recording.h"

#include "core/base/memory.h"
#include "core/base/wire.h"

#include <stdlib.h>

struct recording recording_make(const struct sim_setup *setup,
                                const enum sim_player players[SIM_SEATS], uint32_t capacity)
{
    /* Not zeroed, so that the system need back only the pages that a match gets as far as using. */
    size_t granted = 0;
    return (struct recording){
        .setup = *setup,
        .players = {players[0], players[1]},
        .inputs = memory_grow(NULL, &granted, capacity, SIM_SEATS),
        .checks = memory_new(capacity / RECORDING_CHECK_INTERVAL, sizeof(uint32_t)),
    };
}

void recording_free(struct recording *recording)
{
    free(recording->inputs);
    free(recording->checks);
    *recording = (struct recording){0};
}

/* Both seats share a byte, which keeps even random input under 16 KB for five minutes. */
enum { SEAT_BITS = 4, SEAT_MASK = (1 << SEAT_BITS) - 1 };

void recording_encode(const struct recording *recording, struct buffer *body)
{
    wire_put_u8(body, recording->setup.versus);
    for (int i = 0; i < SIM_MAX_OPTIONS; i++) {
        wire_put_u8(body, recording->setup.options[i]);
    }
    for (int seat = 0; seat < SIM_SEATS; seat++) {
        wire_put_u8(body, (uint8_t)recording->players[seat]);
    }
    for (uint32_t tick = 0; tick < recording->ticks; tick++) {
        const uint8_t *inputs = recording->inputs[tick];
        wire_put_u8(body, (uint8_t)(inputs[0] | inputs[1] << SEAT_BITS));
    }
    for (uint32_t i = 0; i < recording->ticks / RECORDING_CHECK_INTERVAL; i++) {
        wire_put_u32(body, recording->checks[i]);
    }
}

static bool get_setup(struct wire_reader *in, const struct sim *sim, struct sim_setup *setup,
                      enum sim_player players[SIM_SEATS])
{
    const uint8_t versus = wire_get_u8(in);
    bool valid = versus <= 1;
    setup->versus = versus == 1;
    for (int i = 0; i < SIM_MAX_OPTIONS; i++) {
        setup->options[i] = wire_get_u8(in);
        valid = valid && setup->options[i] < int_max(1, sim->option_choices[i]);
    }
    for (int seat = 0; seat < SIM_SEATS; seat++) {
        players[seat] = (enum sim_player)wire_get_u8(in);
        valid = valid && players[seat] < SIM_PLAYER_COUNT;
    }
    return valid;
}

static bool get_ticks(struct wire_reader *in, const struct sim *sim, struct recording *recording)
{
    unsigned used = 0;
    for (uint32_t tick = 0; tick < recording->ticks && !in->failed; tick++) {
        const uint8_t both = wire_get_u8(in);
        recording->inputs[tick][0] = both & SEAT_MASK;
        recording->inputs[tick][1] = both >> SEAT_BITS;
        used |= recording->inputs[tick][0] | recording->inputs[tick][1];
    }
    for (uint32_t i = 0; i < recording->ticks / RECORDING_CHECK_INTERVAL; i++) {
        recording->checks[i] = wire_get_u32(in);
    }
    return (used | sim->buttons) == sim->buttons;
}

bool recording_decode(const struct sim *sim, const struct replay *replay,
                      struct recording *recording, struct error *error)
{
    const struct replay_summary *summary = &replay->summary;
    if (!replay_check_rules(summary, sim->rules_version, error)) {
        return false;
    }
    if (summary->ticks > RECORDING_MAX_TICKS) {
        return ERROR_FAIL(error, "the replay is longer than the limit of %d ticks",
                          RECORDING_MAX_TICKS);
    }
    struct wire_reader in = wire_read(replay->body.data, replay->body.size);
    struct sim_setup setup = {.rules_version = summary->rules_version, .seed = summary->seed};
    enum sim_player players[SIM_SEATS];
    if (!get_setup(&in, sim, &setup, players)) {
        return ERROR_FAIL(error, "the replay is damaged: it names an option that the game lacks");
    }
    *recording = recording_make(&setup, players, summary->ticks);
    recording->ticks = summary->ticks;
    if (!get_ticks(&in, sim, recording) || !wire_done(&in)) {
        recording_free(recording);
        return ERROR_FAIL(error, "the replay is damaged: its inputs cannot be read");
    }
    return true;
}

void recording_summarise(const struct recording *recording, const struct sim *sim,
                         const void *last_state, struct replay_summary *summary)
{
    const struct sim_outcome outcome = sim->outcome(last_state);
    summary->rules_version = recording->setup.rules_version;
    summary->seed = recording->setup.seed;
    summary->ticks = recording->ticks;
    summary->score[0] = (uint32_t)outcome.score[0];
    summary->score[1] = (uint32_t)outcome.score[1];
    summary->winner = outcome.winner;
    summary->hash = sim_hash(sim, recording->setup.rules_version, last_state);
}
