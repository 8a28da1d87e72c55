#include "core/sim/recording.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/base/wire.h"
#include "core/sim/recording_format_1.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)SIM_MAX_SEATS == (int)REPLAY_MAX_PLAYERS, "a summary names every seat");

struct recording recording_make(const struct sim_setup *setup, const enum sim_player *players,
                                uint32_t capacity)
{
    /* Not zeroed, so that the system need back only the pages that a match gets as far as using. */
    size_t granted = 0;
    struct recording recording = {
        .setup = *setup,
        .inputs = memory_grow(NULL, &granted, capacity, SIM_MAX_SEATS),
        .checks = memory_new(capacity / RECORDING_CHECK_INTERVAL, sizeof(uint32_t)),
    };
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        recording.players[seat] = seat < setup->seat_count ? players[seat] : SIM_IDLE;
    }
    return recording;
}

void recording_free(struct recording *recording)
{
    free(recording->inputs);
    free(recording->checks);
    *recording = (struct recording){0};
}

uint8_t recording_input(const struct recording *recording, uint32_t tick, int seat)
{
    return tick > 0 ? recording->inputs[tick - 1][seat] : 0;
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
    summary->hash = sim_hash(sim, &recording->setup, last_state);
}

/* Inputs are stored for two seats at a time: their low four bits for every tick, and then their
 * high four. The high ones are nearly all zero, and so pack into next to nothing. */
enum { NIBBLE_BITS = 4, NIBBLE_MASK = 0xF };

static void put_nibbles(struct buffer *body, const struct recording *recording, int seat, int shift)
{
    for (uint32_t tick = 0; tick < recording->ticks; tick++) {
        const uint8_t *pair = &recording->inputs[tick][seat];
        wire_put_u8(body, (uint8_t)((pair[0] >> shift & NIBBLE_MASK) |
                                    (pair[1] >> shift & NIBBLE_MASK) << NIBBLE_BITS));
    }
}

/* Returns every button that it read. */
static unsigned get_nibbles(struct wire *in, struct recording *recording, int seat, int shift)
{
    unsigned used = 0;
    for (uint32_t tick = 0; tick < recording->ticks; tick++) {
        uint8_t *pair = &recording->inputs[tick][seat];
        const uint8_t both = wire_get_u8(in);
        pair[0] |= (uint8_t)((both & NIBBLE_MASK) << shift);
        pair[1] |= (uint8_t)(both >> NIBBLE_BITS << shift);
        used |= pair[0] | pair[1];
    }
    return used;
}

/* Without the variants that are off, so that a release which lacks them can read it. */
static void put_options(struct buffer *body, const struct sim_setup *setup, const struct sim *sim)
{
    size_t stored[SIM_MAX_OPTIONS];
    uint8_t count = 0;
    for (size_t i = 0; i < sim->option_count; i++) {
        if (!sim->options[i].variant || setup->options[i] != 0) {
            stored[count++] = i;
        }
    }
    wire_put_u8(body, count);
    for (uint8_t i = 0; i < count; i++) {
        wire_put_string(body, sim->options[stored[i]].key);
        wire_put_u8(body, setup->options[stored[i]]);
    }
}

static void put_body(struct buffer *body, const struct recording *recording, const struct sim *sim)
{
    const struct sim_setup *setup = &recording->setup;
    wire_put_u8(body, setup->seat_count);
    wire_put_u8(body, setup->versus);
    put_options(body, setup, sim);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        wire_put_u8(body, (uint8_t)recording->players[seat]);
        wire_put_string(body, recording->labels.characters[seat]);
    }
    wire_put_string(body, recording->labels.court);
    for (int seat = 0; seat < setup->seat_count; seat += SIM_TEAMS) {
        put_nibbles(body, recording, seat, 0);
        put_nibbles(body, recording, seat, NIBBLE_BITS);
    }
    for (uint32_t i = 0; i < recording->ticks / RECORDING_CHECK_INTERVAL; i++) {
        wire_put_u32(body, recording->checks[i]);
    }
}

struct replay recording_encode(const struct recording *recording, const struct sim *sim,
                               const void *last_state, const char *game_id)
{
    struct replay replay = {0};
    utf8_copy(replay.summary.game, REPLAY_GAME_SIZE, game_id);
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        const char *name = recording->labels.names[seat];
        utf8_copy(replay.summary.players[seat], REPLAY_NAME_SIZE,
                  name[0] != '\0' ? name : sim_player_name(recording->players[seat]));
    }
    recording_summarise(recording, sim, last_state, &replay.summary);
    put_body(&replay.body, recording, sim);
    return replay;
}

static bool get_option(struct wire *in, const struct sim *sim, struct sim_setup *setup,
                       struct error *error)
{
    char key[RECORDING_LABEL_SIZE];
    wire_get_string(in, key, sizeof key);
    const uint8_t value = wire_get_u8(in);
    if (in->failed) {
        return ERROR_FAIL(error, "the replay is damaged: its options cannot be read");
    }
    for (size_t i = 0; i < sim->option_count; i++) {
        if (strcmp(key, sim->options[i].key) == 0) {
            setup->options[i] = value;
            return true;
        }
    }
    return ERROR_FAIL(error, "the replay is from a newer Ringside: this one has no option '%s'",
                      key);
}

static bool get_setup(struct wire *in, const struct sim *sim, struct sim_setup *setup,
                      struct error *error)
{
    setup->seat_count = wire_get_u8(in);
    setup->versus = wire_get_u8(in) != 0;
    for (int left = wire_get_u8(in); left > 0; left--) {
        if (!get_option(in, sim, setup, error)) {
            return false;
        }
    }
    if (!sim_check_setup(sim, setup, error)) {
        error_prefix(error, _("the replay is damaged, or from a newer Ringside"));
        return false;
    }
    return true;
}

static bool get_players(struct wire *in, const struct replay_summary *summary,
                        struct recording *recording)
{
    struct recording_labels *labels = &recording->labels;
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        const uint8_t player = wire_get_u8(in);
        if (player >= SIM_PLAYER_COUNT) {
            return false;
        }
        recording->players[seat] = (enum sim_player)player;
        wire_get_string(in, labels->characters[seat], sizeof labels->characters[seat]);
        if (strcmp(summary->players[seat], sim_player_name(recording->players[seat])) != 0) {
            utf8_copy(labels->names[seat], sizeof labels->names[seat], summary->players[seat]);
        }
    }
    wire_get_string(in, labels->court, sizeof labels->court);
    return !in->failed;
}

static bool get_ticks(struct wire *in, const struct sim *sim, struct recording *recording)
{
    unsigned used = 0;
    for (int seat = 0; seat < recording->setup.seat_count; seat += SIM_TEAMS) {
        used |= get_nibbles(in, recording, seat, 0);
        used |= get_nibbles(in, recording, seat, NIBBLE_BITS);
    }
    for (uint32_t i = 0; i < recording->ticks / RECORDING_CHECK_INTERVAL; i++) {
        recording->checks[i] = wire_get_u32(in);
    }
    return (used & ~(unsigned)(sim->buttons | SIM_TURN_VERSUS)) == 0 && wire_done(in);
}

static bool get_body(struct wire *in, const struct sim *sim, const struct replay_summary *summary,
                     struct recording *recording, struct error *error)
{
    return get_setup(in, sim, &recording->setup, error) &&
           (get_players(in, summary, recording) ||
            ERROR_FAIL(error, "the replay is damaged: its players cannot be read")) &&
           (get_ticks(in, sim, recording) ||
            ERROR_FAIL(error, "the replay is damaged: its inputs cannot be read"));
}

bool recording_decode(const struct sim *sim, const struct replay *replay,
                      struct recording *recording, struct error *error)
{
    static const enum sim_player unread[SIM_MAX_SEATS] = {0};
    const struct replay_summary *summary = &replay->summary;
    if (!replay_check_rules(summary, sim->rules_version, error)) {
        return false;
    }
    if (summary->ticks > RECORDING_MAX_TICKS) {
        return ERROR_FAIL(error, "the replay is longer than the limit of %d ticks",
                          RECORDING_MAX_TICKS);
    }
    struct sim_setup setup = sim_default_setup(sim, summary->seed);
    setup.rules_version = summary->rules_version;
    *recording = recording_make(&setup, unread, summary->ticks);
    recording->ticks = summary->ticks;
    recording->format_1 = replay->format_1;
    for (uint32_t tick = 0; tick < recording->ticks; tick++) {
        memset(recording->inputs[tick], 0, sizeof recording->inputs[tick]);
    }

    struct wire in = wire_read(replay->body.data, replay->body.size);
    const bool read = replay->format_1 ? recording_format_1_read(&in, sim, recording, error)
                                       : get_body(&in, sim, summary, recording, error);
    if (!read) {
        recording_free(recording);
    }
    return read;
}
