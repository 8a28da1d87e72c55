/* A charge played through ahead of time, on a thread. The longest take more than a frame. */
#ifndef GAMES_JOUST_UI_CONTEST_REHEARSAL_H
#define GAMES_JOUST_UI_CONTEST_REHEARSAL_H

#include "games/joust/engine/timeline.h"
#include "games/joust/ui/contest/story.h"

struct rehearsal {
    const struct warrior *warriors[2]; /* Borrowed. */
    struct joust_charge charge;
    struct thread *thread;
    /* These may be used once rehearsal_complete has returned: */
    struct joust_timeline *timeline;
    struct story *story;
};

/* It plays nothing yet. */
struct rehearsal *rehearsal_new(const struct warrior *left, const struct warrior *right,
                                struct joust_charge charge);

/* Optional: sets a thread to the work. */
void rehearsal_begin(struct rehearsal *rehearsal);

/* Waits for the thread, or does the work if none was begun. Call it once. */
void rehearsal_complete(struct rehearsal *rehearsal);

/* Accepts NULL. */
void rehearsal_free(struct rehearsal *rehearsal);

#endif
