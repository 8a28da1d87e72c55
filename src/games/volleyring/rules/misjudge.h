/* How far out a guess is. */
#ifndef GAMES_VOLLEYRING_RULES_MISJUDGE_H
#define GAMES_VOLLEYRING_RULES_MISJUDGE_H

#include "core/base/rng.h"

/* Up to `most` either way. Small errors are likelier than large ones. */
static inline int volley_misjudge(struct rng *rng, int most)
{
    const int first = rng_range(rng, 0, most);
    return first - rng_range(rng, 0, most);
}

#endif
