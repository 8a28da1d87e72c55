#include "core/shell/variants/surprise.h"

#include "core/sim/variants.h"

/* Settings that allow only one draw, or none, cannot have a new one. */
enum { MOST_TRIES = 16, MOST_VARIANTS = 2 };

void surprise_draw(struct services *services, const struct sim *sim, struct sim_setup *setup)
{
    struct rng rng = rng_make(setup->seed, SIM_STREAM_VARIANTS);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        variants_draw(sim, setup, rng_range(&rng, 1, MOST_VARIANTS), &rng);
        if (variants_on(sim, setup) != services->last_surprise) {
            break;
        }
    }
    services->last_surprise = variants_on(sim, setup);
}
