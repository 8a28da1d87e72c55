/* Opponents of every strategy, so that a candidate cannot live on the quirks of a few. Some are
 * altered house warriors, and the rest are made from patterns. */
#ifndef GAMES_JOUST_BREED_SPARRING_H
#define GAMES_JOUST_BREED_SPARRING_H

#include "core/base/rng.h"
#include "games/joust/breed/fitness.h"
#include "games/joust/engine/referee.h"
#include "games/joust/hill/roster.h"

struct sparring {
    struct roster house;
    struct rng rng;
    int added;
    int matches; /* Played toward choosing the next one. */
    struct warrior *applicant;
    int lead; /* The applicant's, so far. */
    struct warrior *best;
    int best_lead;
};

struct sparring sparring_make(const struct joust_rules *rules, struct rng rng);

/* Accepts a zeroed one. */
void sparring_free(struct sparring *sparring);

/* Plays a slice of a match, and at times adds an opponent. Returns whether all have been added. */
bool sparring_recruit(struct sparring *sparring, struct fitness *fitness, struct referee *referee);

#endif
