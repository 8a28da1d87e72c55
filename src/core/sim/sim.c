#include "core/sim/sim.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/sim/variants.h"

#include <assert.h>
#include <string.h>

void sim_emit(struct sim_events *events, struct sim_event event)
{
    assert(events->count < SIM_MAX_EVENTS);
    events->items[events->count++] = event;
}

const char *sim_player_name(enum sim_player player)
{
    static const char *const names[SIM_PLAYER_COUNT] = {
        [SIM_PERSON] = "person", [SIM_EASY] = "easy", [SIM_NORMAL] = "normal",
        [SIM_HARD] = "hard",     [SIM_IDLE] = "idle", [SIM_OUTSIDE] = "outside",
    };
    return names[player];
}

bool sim_is_computer(enum sim_player player)
{
    return player >= SIM_EASY && player <= SIM_HARD;
}

bool sim_is_versus(const enum sim_player *players, int seat_count)
{
    bool has_person[SIM_TEAMS] = {false};
    for (int seat = 0; seat < seat_count; seat++) {
        has_person[sim_team(seat)] |= players[seat] == SIM_PERSON;
    }
    return has_person[0] && has_person[1];
}

struct sim_setup sim_default_setup(const struct sim *sim, uint64_t seed)
{
    struct sim_setup setup = {.seed = seed, .seat_count = SIM_TEAMS};
    for (size_t i = 0; i < sim->option_count; i++) {
        setup.options[i] = sim->options[i].fallback;
    }
    sim_choose_rules(sim, &setup);
    return setup;
}

bool sim_has_default_rules(const struct sim *sim, const struct sim_setup *setup)
{
    for (int i = 0; i < (int)sim->option_count; i++) {
        if (setup->options[i] != sim->options[i].fallback &&
            (sim->applies == NULL || sim->applies(setup, i))) {
            return false;
        }
    }
    /* A setup that comes from an old replay has its version, whatever its options would choose. */
    struct sim_setup today = *setup;
    sim_choose_rules(sim, &today);
    return today.rules_version == setup->rules_version;
}

void sim_choose_rules(const struct sim *sim, struct sim_setup *setup)
{
    setup->rules_version =
        sim->choose_rules != NULL ? sim->choose_rules(setup) : sim->rules_version;
}

bool sim_check_setup(const struct sim *sim, const struct sim_setup *setup, struct error *error)
{
    if (setup->rules_version < 1 || setup->rules_version > sim->rules_version) {
        return ERROR_FAIL(error, "the game has no rules version %u", setup->rules_version);
    }
    if (setup->seat_count != SIM_TEAMS && setup->seat_count != sim->max_seats) {
        return ERROR_FAIL(error, "the game cannot be played by %d", setup->seat_count);
    }
    for (size_t i = 0; i < sim->option_count; i++) {
        const struct sim_option *option = &sim->options[i];
        if (setup->options[i] < option->least || setup->options[i] > option->most) {
            return ERROR_FAIL(error, "the option '%s' has no value %d", option->key,
                              setup->options[i]);
        }
    }
    return sim->check == NULL || sim->check(setup, error);
}

void *sim_new_state(const struct sim *sim, const struct sim_setup *setup)
{
    void *state = memory_new(1, sim->state_size);
    sim->init(state, setup);
    return state;
}

void sim_step(const struct sim *sim, void *state, const uint8_t inputs[SIM_MAX_SEATS],
              uint32_t tick, struct sim_events *events)
{
    events->count = 0;
    sim->step(state, inputs, events);
    for (size_t i = 0; i < events->count; i++) {
        events->items[i].tick = tick;
    }
}

int sim_tick_rate(const struct sim *sim, const struct sim_setup *setup)
{
    return sim->tick_rate != NULL ? sim->tick_rate(setup) : SIM_TICK_RATE;
}

int32_t sim_field_value(const struct sim_field *field, const void *state)
{
    int32_t value = 0;
    memcpy(&value, (const char *)state + field->offset, sizeof value);
    return value;
}

uint32_t sim_hash(const struct sim *sim, const struct sim_setup *setup, const void *state)
{
    const uint16_t variants = variants_on(sim, setup);
    uint32_t hash = HASH_START;
    for (size_t i = 0; i < sim->field_count; i++) {
        const struct sim_field *field = &sim->fields[i];
        if (field->since <= setup->rules_version && field->seat < setup->seat_count &&
            variants_have_field(variants, field)) {
            hash = hash_u32(hash, (uint32_t)sim_field_value(field, state));
        }
    }
    return hash;
}

void sim_blend(const struct sim *sim, const void *before, const void *after, double fraction,
               void *blended)
{
    memcpy(blended, after, sim->state_size);
    for (size_t i = 0; i < sim->field_count; i++) {
        const struct sim_field *field = &sim->fields[i];
        const int32_t to = sim_field_value(field, after);
        const int64_t change = (int64_t)to - sim_field_value(field, before);
        if (change >= -field->glide && change <= field->glide) {
            const int32_t value = to - (int32_t)((double)change * (1 - fraction));
            memcpy((char *)blended + field->offset, &value, sizeof value);
        }
    }
}
