#include "core/base/rng.h"

#include <assert.h>

/* MurmurHash3's finaliser: every bit of the input reaches every bit of the output. */
static uint32_t mix(uint32_t value)
{
    value = (value ^ (value >> 16)) * 0x85EBCA6BU;
    value = (value ^ (value >> 13)) * 0xC2B2AE35U;
    return value ^ (value >> 16);
}

struct rng rng_make(uint64_t seed, uint32_t stream)
{
    return (struct rng){mix((uint32_t)seed ^ mix((uint32_t)(seed >> 32) ^ mix(stream + 1)))};
}

uint32_t rng_next(struct rng *rng)
{
    rng->state += 0x9E3779B9U; /* Odd, so the state takes all 2^32 values before it repeats. */
    return mix(rng->state);
}

int32_t rng_range(struct rng *rng, int32_t low, int32_t high)
{
    assert(low <= high);
    const uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)((rng_next(rng) * span) >> 32));
}

bool rng_chance(struct rng *rng, int percent)
{
    return rng_range(rng, 0, 99) < percent;
}
