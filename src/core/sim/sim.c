#include "core/sim/sim.h"

#include "core/base/hash.h"
#include "core/base/memory.h"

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
        [SIM_HARD] = "hard",     [SIM_IDLE] = "idle",
    };
    return names[player];
}

void *sim_new_state(const struct sim *sim, const struct sim_setup *setup)
{
    void *state = memory_new(1, sim->state_size);
    sim->init(state, setup);
    return state;
}

int sim_tick_rate(const struct sim *sim, const struct sim_setup *setup)
{
    return sim->tick_rate != NULL ? sim->tick_rate(setup) : SIM_TICK_RATE;
}

int32_t sim_field_value(const struct sim_field *field, const void *state)
{
    int32_t value = 0;
    memcpy(&value, (const char *)state + field->offset, sizeof value);
    /* Rounds down without shifting a negative number, which C leaves to the compiler. */
    return value >= 0 ? value >> field->shift : -1 - ((-1 - value) >> field->shift);
}

uint32_t sim_hash(const struct sim *sim, uint16_t rules_version, const void *state)
{
    uint32_t hash = HASH_START;
    for (size_t i = 0; i < sim->field_count; i++) {
        if (sim->fields[i].since <= rules_version) {
            hash = hash_u32(hash, (uint32_t)sim_field_value(&sim->fields[i], state));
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
        if (field->shift == 0 && change >= -field->glide && change <= field->glide) {
            const int32_t value = to - (int32_t)((double)change * (1 - fraction));
            memcpy((char *)blended + field->offset, &value, sizeof value);
        }
    }
}
