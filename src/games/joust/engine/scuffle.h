/* Two warriors that keep meeting and parting leave nothing worth looking up, so they are stepped.
 */
#ifndef GAMES_JOUST_ENGINE_SCUFFLE_H
#define GAMES_JOUST_ENGINE_SCUFFLE_H

#include "games/joust/engine/charge_state.h"

/* It is a scuffle once they have parted so many times in a row, each so soon after the last. */
enum { SCUFFLE_PARTINGS = 256, SCUFFLE_CYCLES = 10 };

/* A charge starts with a zeroed one. */
struct scuffle {
    uint32_t last_parting;
    int partings;
};

/* For scuffle_breaks_out. */
bool scuffle_play(struct scuffle *scuffle, struct charge_state *state);

/* Call when a warrior is about to leave the other's cell, with both at one cycle. Returns true if
 * it has played on, which leaves them at one cycle again, and their visits void. It stops at the
 * pause, at the watched ops, and at anything that is better left to their visits. */
static inline bool scuffle_breaks_out(struct scuffle *scuffle, struct charge_state *state)
{
    const uint32_t cycle = state->sides[JOUST_LEFT].place.cycle;
    scuffle->partings = cycle - scuffle->last_parting <= SCUFFLE_CYCLES ? scuffle->partings + 1 : 0;
    scuffle->last_parting = cycle;
    return scuffle->partings >= SCUFFLE_PARTINGS && scuffle_play(scuffle, state);
}

#endif
