/* A charge played through before it is shown. The longest take more than a frame, so they are
 * played in the background. */
#ifndef GAMES_JOUST_UI_CONTEST_REHEARSAL_H
#define GAMES_JOUST_UI_CONTEST_REHEARSAL_H

#include "games/joust/engine/timeline.h"
#include "games/joust/ui/contest/story.h"
#include "games/joust/ui/parts/job.h"

enum { REHEARSAL_LONG_CYCLES = 50000 }; /* A charge of more than this is long. */

struct rehearsal {
    struct stepper start; /* At cycle 0. */

    struct job job; /* Which owns the rest while it runs. */
    struct joust_timeline *timeline;
    struct story *story;
};

/* It borrows the warriors. Unless the charge is long, it is ready at once. */
struct rehearsal *rehearsal_new(const struct warrior *left, const struct warrior *right,
                                struct joust_charge charge);

/* Whether its timeline and story may be used. With `wait`, they soon may. */
bool rehearsal_ready(struct rehearsal *rehearsal, bool wait);

/* Accepts NULL. */
void rehearsal_free(struct rehearsal *rehearsal);

#endif
