/* The fixed-step clock and its frame limiter. It turns the moments at which frames happen into
 * ticks, SCENE_TICK_RATE of them a second whatever the display does. Times are in nanoseconds. */
#ifndef CORE_SCENE_TICKER_H
#define CORE_SCENE_TICKER_H

#include "core/base/common.h"

/* A zeroed one is ready, and gives one tick for its first frame. */
struct ticker {
    bool started;
    int64_t last;
    int64_t owed; /* In billionths of a tick. Negative when the ticks are ahead of the time. */
    int frame_rate;
};

/* How many ticks to run before this frame. `refresh_rate` is the display's, or 0 if unknown. */
int ticker_advance(struct ticker *ticker, int64_t now, int refresh_rate);

/* See `blend` in struct screen. */
double ticker_blend(const struct ticker *ticker);

/* When the next frame should begin. */
int64_t ticker_next_frame(const struct ticker *ticker);

#endif
