#include "core/scene/ticker.h"

#include "core/os/clock.h"
#include "core/scene/scene.h"

#include <stdlib.h>

#define TICK CLOCK_SECOND
/* A longer gap between frames is a stall, and the game carries on from where it was. */
#define STALL (100 * CLOCK_MILLISECOND)

/* A display this close to the tick rate gets one frame a tick. So does one whose rate is too low to
 * be believed. */
enum { LOCKED_RATE_TOLERANCE = 3, LOWEST_RATE = 20 };

static bool is_locked(const struct ticker *ticker)
{
    return ticker->frame_rate == SCENE_TICK_RATE;
}

static int64_t ticks_due(const struct ticker *ticker)
{
    if (!is_locked(ticker)) {
        return (ticker->owed + TICK - 1) / TICK; /* Run ahead, and draw between two ticks. */
    }
    /* One tick for as long as that is near enough. Rounding every time would stutter between none
     * and two whenever the frames drifted to fall half-way between ticks. */
    const bool near_one = ticker->owed > TICK / 4 && ticker->owed < TICK * 7 / 4;
    return near_one ? 1 : (ticker->owed + TICK / 2) / TICK;
}

int ticker_advance(struct ticker *ticker, int64_t now, int refresh_rate)
{
    const bool stalled = !ticker->started || now - ticker->last > STALL;
    ticker->owed = stalled ? TICK : ticker->owed + (now - ticker->last) * SCENE_TICK_RATE;
    ticker->started = true;
    ticker->last = now;
    const bool locks =
        refresh_rate < LOWEST_RATE || abs(refresh_rate - SCENE_TICK_RATE) <= LOCKED_RATE_TOLERANCE;
    ticker->frame_rate = locks ? SCENE_TICK_RATE : refresh_rate;

    const int64_t ticks = ticks_due(ticker);
    ticker->owed -= ticks * TICK;
    return (int)ticks;
}

double ticker_blend(const struct ticker *ticker)
{
    return is_locked(ticker) ? 1 : 1 + (double)ticker->owed / TICK;
}

int64_t ticker_next_frame(const struct ticker *ticker)
{
    if (is_locked(ticker)) {
        return ticker->last + (TICK - ticker->owed) / SCENE_TICK_RATE;
    }
    /* A little early, so that where there is vsync, it is what sets the pace. */
    return ticker->last + CLOCK_SECOND * 15 / 16 / ticker->frame_rate;
}
