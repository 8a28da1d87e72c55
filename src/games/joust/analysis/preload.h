/* A charge played through before it is shown. The longest take more than a frame, so they are
 * played in the background. */
#ifndef GAMES_JOUST_ANALYSIS_PRELOAD_H
#define GAMES_JOUST_ANALYSIS_PRELOAD_H

#include "core/job/job.h"
#include "games/joust/analysis/charge_log.h"
#include "games/joust/engine/timeline.h"

enum { PRELOAD_LONG_CYCLES = 50000 }; /* A charge of more than this is long. */

struct preload {
    struct stepper start; /* At cycle 0. */

    struct job *job; /* NULL for a short charge. It owns the rest while it runs. */
    struct joust_timeline *timeline;
    struct charge_log *log;
};

/* It borrows the warriors. Unless the charge is long, it is ready at once. */
struct preload *preload_new(const struct warrior *left, const struct warrior *right,
                            struct joust_charge charge);

/* Whether its timeline and log may be used. With `wait`, they soon may. */
bool preload_ready(struct preload *preload, bool wait);

/* Accepts NULL. */
void preload_free(struct preload *preload);

#endif
