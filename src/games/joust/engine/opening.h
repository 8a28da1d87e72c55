/* The start of a match's charges, played once for all of them. */
#ifndef GAMES_JOUST_ENGINE_OPENING_H
#define GAMES_JOUST_ENGINE_OPENING_H

#include "games/joust/engine/duel.h"

struct opening {
    int reach[2]; /* How many cells each side has been on. */
    struct duel duel;
};

void opening_start(struct opening *opening, const struct warrior *left,
                   const struct warrior *right);

/* Sets up a charge as far on as the opening can take it, which may be to its end. Charges must be
 * asked for from the shortest to the longest. */
void opening_fork(struct opening *opening, struct joust_charge charge, struct duel *duel);

#endif
