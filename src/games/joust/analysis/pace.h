/* The automatic pace: how long each cycle of a charge deserves to be on the screen.
 *
 * What is new is interesting, and so are a lock and the finish. The charge's ten seconds are shared
 * out accordingly. */
#ifndef GAMES_JOUST_ANALYSIS_PACE_H
#define GAMES_JOUST_ANALYSIS_PACE_H

#include "games/joust/analysis/novelty.h"

enum { PACE_CHARGE_SECONDS = 10 }; /* A charge of a few cycles takes less. */

struct pace {
    uint32_t cycles;
    float *seconds; /* seconds[c] leads from cycle c to the next. */
    double total_seconds;
    struct novelty novelty;
};

/* For a charge of that many cycles. Release it with pace_free. */
void pace_start(struct pace *pace, uint32_t cycles);
void pace_free(struct pace *pace);

/* Call it with the state after each cycle in turn. The last completes the pace. */
void pace_observe(struct pace *pace, const struct stepper *state);

/* Gives time to a lock between those cycles, and most to its start. Call it before the last state.
 */
void pace_dwell_on_lock(struct pace *pace, uint32_t start, uint32_t end);

/* The place, in cycles, that many seconds later, or earlier if negative. It stops at the ends. */
double pace_advance(const struct pace *pace, double position, double seconds);

#endif
