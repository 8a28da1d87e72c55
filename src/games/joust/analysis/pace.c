#include "games/joust/analysis/pace.h"

#include "core/base/memory.h"

#include <math.h>
#include <stdlib.h>

/* The total weight of each, beside those of novelty.c. */
static const float lock_interest = 110;
static const float time_interest = 60; /* The mere passing of all the cycles. */
static const float finish_interest = 60;

static const float slowest_cycle_seconds = 0.3F;

enum {
    FRESH_LOCK_CYCLES = 600, /* Half the interest of a lock lies in about one turn of its cell. */
    FINISH_CYCLES = 6,       /* Likewise, half that of the finish lies in this many cycles. */
};

void pace_start(struct pace *pace, uint32_t cycles)
{
    *pace = (struct pace){
        .cycles = cycles,
        .seconds = memory_new(cycles, sizeof *pace->seconds),
    };
}

void pace_free(struct pace *pace)
{
    free(pace->seconds);
    pace->seconds = NULL;
}

static void turn_interest_into_seconds(struct pace *pace, bool has_finish)
{
    double total = 0;
    for (uint32_t cycle = 0; cycle < pace->cycles; cycle++) {
        const float finish =
            finish_interest * novelty_fading(pace->cycles - 1 - cycle, FINISH_CYCLES);
        pace->seconds[cycle] += time_interest / (float)pace->cycles + (has_finish ? finish : 0);
        total += pace->seconds[cycle];
    }
    const float scale = (float)(PACE_CHARGE_SECONDS / total);
    for (uint32_t cycle = 0; cycle < pace->cycles; cycle++) {
        const float seconds = pace->seconds[cycle] * scale;
        pace->seconds[cycle] = seconds < slowest_cycle_seconds ? seconds : slowest_cycle_seconds;
        pace->total_seconds += pace->seconds[cycle];
    }
}

void pace_observe(struct pace *pace, const struct stepper *state)
{
    pace->seconds[state->cycle - 1] = novelty_observe(&pace->novelty, state);
    if (state->over) {
        turn_interest_into_seconds(pace, state->sides[JOUST_LEFT].loss != STEPPER_NOT_LOST ||
                                             state->sides[JOUST_RIGHT].loss != STEPPER_NOT_LOST);
    }
}

void pace_dwell_on_lock(struct pace *pace, uint32_t start, uint32_t end)
{
    for (uint32_t cycle = start; cycle < end; cycle++) {
        pace->seconds[cycle] += lock_interest * novelty_fading(cycle - start, FRESH_LOCK_CYCLES);
    }
}

double pace_advance(const struct pace *pace, double position, double seconds)
{
    const int way = seconds < 0 ? -1 : 1;
    double left = fabs(seconds);
    int64_t cycle = way > 0 ? (int64_t)position : (int64_t)ceil(position) - 1;
    for (; cycle >= 0 && cycle < pace->cycles; cycle += way) {
        const double boundary = (double)(cycle + (way > 0));
        const double needed = fabs(boundary - position) * pace->seconds[cycle];
        if (needed > left) {
            return position + way * left / pace->seconds[cycle];
        }
        left -= needed;
        position = boundary;
    }
    return position;
}
