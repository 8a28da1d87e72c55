#include "core/sim/recording_format_1.h"

enum {
    SEATS = 2,
    OPTION_BYTES = 4,
    PLAYER_KINDS = 5,
    SEAT_BITS = 4,
    SEAT_MASK = 0xF,
    BUTTONS = 0x7,
    CHECK_INTERVAL = 256,
};

_Static_assert((int)CHECK_INTERVAL == (int)RECORDING_CHECK_INTERVAL,
               "the hashes of format 1 are taken over as they are");

static bool get_setup(struct wire *in, const struct sim *sim, struct recording *recording)
{
    struct sim_setup *setup = &recording->setup;
    const uint8_t versus = wire_get_u8(in);
    bool valid = versus <= 1;
    setup->versus = versus == 1;
    for (size_t i = 0; i < OPTION_BYTES; i++) {
        const uint8_t value = wire_get_u8(in);
        if (i < sim->format_1_options) {
            setup->options[i] = value;
        } else {
            valid = valid && value == 0;
        }
    }
    for (int seat = 0; seat < SEATS; seat++) {
        const uint8_t player = wire_get_u8(in);
        valid = valid && player < PLAYER_KINDS;
        recording->players[seat] = valid ? (enum sim_player)player : SIM_IDLE;
    }
    struct error cause;
    return valid && sim_check_setup(sim, setup, &cause);
}

static bool get_ticks(struct wire *in, const struct sim *sim, struct recording *recording)
{
    unsigned used = 0;
    for (uint32_t tick = 0; tick < recording->ticks && !in->failed; tick++) {
        const uint8_t both = wire_get_u8(in);
        uint8_t *inputs = recording->inputs[tick];
        inputs[0] = both & SEAT_MASK;
        inputs[1] = both >> SEAT_BITS;
        used |= inputs[0] | inputs[1];
    }
    for (uint32_t i = 0; i < recording->ticks / CHECK_INTERVAL; i++) {
        recording->checks[i] = wire_get_u32(in);
    }
    return (used & ~(unsigned)(sim->buttons & BUTTONS)) == 0 && wire_done(in);
}

bool recording_format_1_read(struct wire *in, const struct sim *sim, struct recording *recording,
                             struct error *error)
{
    if (!get_setup(in, sim, recording)) {
        return ERROR_FAIL(error, "the replay is damaged: it names an option that the game lacks");
    }
    return get_ticks(in, sim, recording) ||
           ERROR_FAIL(error, "the replay is damaged: its inputs cannot be read");
}
