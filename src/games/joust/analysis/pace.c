#include "games/joust/analysis/pace.h"

#include "core/base/memory.h"
#include "games/joust/analysis/tape.h"

#include <math.h>

/* The total weight of each kind of event, however many cycles it takes. Only the ratios matter. */
static const float crossing_interest = 100; /* A first ride over the whole tape. */
static const float writing_interest = 120;  /* Working every cell of the tape at length. */
static const float flag_interest = 110;     /* Bringing a flag all the way down. */
static const float zero_interest = 30;      /* A flag that stands at 0. */
static const float lock_interest = 110;
static const float time_interest = 60; /* The mere passing of all the cycles. */
static const float finish_interest = 60;

static const float slowest_cycle_seconds = 0.3F;

enum {
    FRESH_WRITES = 8,        /* Half the interest of working on a cell lies in this many writes. */
    FRESH_LOCK_CYCLES = 600, /* And of a lock, in about one turn of its cell. */
    FINISH_CYCLES = 6,       /* Likewise, half that of the finish lies in this many cycles. */
};

void pace_start(struct pace *pace, uint32_t cycles)
{
    *pace = (struct pace){
        .cycles = cycles,
        .seconds = memory_new(cycles, sizeof *pace->seconds),
        .lowest_flag = {JOUST_FLAG_VALUE, JOUST_FLAG_VALUE},
    };
}

void pace_free(struct pace *pace)
{
    free(pace->seconds);
    pace->seconds = NULL;
}

/* A falling weight: over all `seen` from 0 it sums to 1, and over the first `half` to 0.5. */
static float fading(uint32_t seen, uint32_t half)
{
    const float age = (float)(seen + half);
    return (float)half / (age * (age + 1));
}

static float side_interest(struct pace *pace, const struct stepper *state, enum joust_side side)
{
    const int cell = tape_cell(state, side);
    const float length = (float)state->charge.length;
    const char op = state->sides[side].last_op;
    float interest = 0;
    if (op == '<' || op == '>') {
        const uint32_t seen = pace->arrivals[side][cell]++;
        interest = 2 * crossing_interest / length * fading(seen, 1);
        pace->last_news = seen == 0 ? state->cycle : pace->last_news;
    } else if (tape_wrote(&state->sides[side])) {
        interest = writing_interest / length * fading(pace->writes[side][cell]++, FRESH_WRITES);
    }
    const int flag = tape_flag_height(state, side);
    if (pace->at_zero[side]) {
        interest += zero_interest * fading(pace->zeroes[side]++, 1);
    }
    pace->at_zero[side] = flag == 0;
    if (flag < pace->lowest_flag[side]) {
        pace->lowest_flag[side] = flag;
        pace->last_news = state->cycle;
        /* A warrior that lowers its own flag is in no danger. */
        const bool attacked = tape_to_go(state, tape_enemy(side)) == 0;
        interest += attacked ? flag_interest / JOUST_FLAG_VALUE : 0;
    }
    return interest;
}

static void turn_interest_into_seconds(struct pace *pace, bool has_finish)
{
    double total = 0;
    for (uint32_t cycle = 0; cycle < pace->cycles; cycle++) {
        const float finish = finish_interest * fading(pace->cycles - 1 - cycle, FINISH_CYCLES);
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
    pace->seconds[state->cycle - 1] =
        side_interest(pace, state, JOUST_LEFT) + side_interest(pace, state, JOUST_RIGHT);
    if (state->over) {
        turn_interest_into_seconds(pace, state->sides[JOUST_LEFT].loss != STEPPER_NOT_LOST ||
                                             state->sides[JOUST_RIGHT].loss != STEPPER_NOT_LOST);
    }
}

void pace_dwell_on_lock(struct pace *pace, uint32_t start, uint32_t end)
{
    for (uint32_t cycle = start; cycle < end; cycle++) {
        pace->seconds[cycle] += lock_interest * fading(cycle - start, FRESH_LOCK_CYCLES);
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
