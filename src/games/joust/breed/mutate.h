/* Random changes to a genome. The result need not parse, and may be no change at all. */
#ifndef GAMES_JOUST_BREED_MUTATE_H
#define GAMES_JOUST_BREED_MUTATE_H

#include "core/base/rng.h"
#include "games/joust/breed/genome.h"

/* Any change, which may take code from `mate`. */
void mutate(struct genome *genome, const struct genome *mate, const struct joust_rules *rules,
            struct rng *rng);

/* Changes a count or two, and nothing else. */
void mutate_counts(struct genome *genome, struct rng *rng);

#endif
