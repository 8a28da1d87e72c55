/* One charge, played once with snapshots on the way, so that any cycle is quick to reach. */
#ifndef GAMES_JOUST_ENGINE_TIMELINE_H
#define GAMES_JOUST_ENGINE_TIMELINE_H

#include "games/joust/engine/stepper.h"

struct joust_timeline;

/* Plays the whole charge, which takes a few milliseconds at the cycle limit, and stands at cycle 0.
 * The warriors must outlive the timeline. */
struct joust_timeline *joust_timeline_new(const struct warrior *left, const struct warrior *right,
                                          struct joust_charge charge);

/* Accepts NULL. */
void joust_timeline_free(struct joust_timeline *timeline);

/* The state after that many cycles, or the last. Every call returns the same stepper, moved. */
const struct stepper *joust_timeline_seek(struct joust_timeline *timeline, uint32_t cycle);

/* The state that the charge ends in. */
const struct stepper *joust_timeline_end(const struct joust_timeline *timeline);

#endif
