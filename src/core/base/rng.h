/* A small seeded random generator. It lives inside simulation states and stored replays depend on
 * its sequence, so the sequence must never change. */
#ifndef CORE_BASE_RNG_H
#define CORE_BASE_RNG_H

#include "core/base/common.h"

struct rng {
    uint32_t state;
};

/* Streams of one seed are unrelated, so play, the computer and looks cannot disturb each other. */
struct rng rng_make(uint64_t seed, uint32_t stream);

uint32_t rng_next(struct rng *rng);

/* From `low` to `high`, both included. */
int32_t rng_range(struct rng *rng, int32_t low, int32_t high);

bool rng_chance(struct rng *rng, int percent);

#endif
