/* Say that the pointers and the places in the programs are as they were at a checkpoint, and so are
 * the flags and every cell tested since. No other cell has had any say. What happens next can then
 * differ from last time only through the counters of the open repeats. One that is as it was acts
 * as it did. One that has only moved one way, and was never reset, sent its repeat round again
 * every time, and will until it nears its end. So the whole stretch recurs as many times as those
 * counters have room for, and each time adds the same to them and to the untested cells.
 *
 * Checkpoints come at doubling intervals, as in Brent's search for a cycle. */
#include "games/joust/engine/recurrence.h"

#include <string.h>

/* Most charges are decided before a checkpoint would pay for itself. */
enum { FIRST_WAIT = 512, FIRST_INTERVAL = 1024 };

/* A skip is short if this many of it would fit in the next interval. */
enum { SHORT_SKIP = 4 };

static void pause_after(struct duel *duel, uint32_t cycles)
{
    duel->pause = least(duel->cycle + cycles, duel->limit);
}

void recurrence_start(struct recurrence *recurrence, struct duel *duel)
{
    recurrence->interval = FIRST_INTERVAL;
    duel->left.watch = UINT32_MAX;
    duel->right.watch = UINT32_MAX;
    pause_after(duel, FIRST_WAIT);
}

/* NULL for PROGRAM_NO_REPEAT. */
static const struct repeat *repeat_numbered(const struct rider *rider, uint32_t index)
{
    return index != PROGRAM_NO_REPEAT ? &rider->program.repeats[index] : NULL;
}

static const struct repeat *innermost(const struct rider *rider)
{
    return repeat_numbered(rider, program_repeat_at(&rider->program, rider->place.op));
}

static void remember(struct recurrence_side *side, struct rider *rider)
{
    const struct repeat *repeat = innermost(rider);
    rider->watch = rider->place.op;
    side->cell = rider->place.cell;
    for (int level = repeat != NULL ? repeat->level : -1; level >= 0; level--) {
        side->counters[level] = rider->counters[level].value;
        rider->counters[level].history = 0;
    }
}

/* How many more times a warrior's counters allow the stretch to recur. */
static uint32_t room(const struct recurrence_side *side, const struct rider *rider)
{
    uint32_t times = UINT32_MAX;
    for (const struct repeat *repeat = innermost(rider); repeat != NULL;
         repeat = repeat_numbered(rider, repeat->parent)) {
        const struct counter now = rider->counters[repeat->level];
        const int32_t change = now.value - side->counters[repeat->level];
        if (change == 0) {
            continue;
        }
        if (now.history != (change > 0 ? COUNTER_ROSE : COUNTER_FELL)) {
            return 0;
        }
        const int32_t end = change > 0 ? (int32_t)repeat_count(repeat) - 1 : 0;
        times = least(times, (uint32_t)((end - now.value) / change));
    }
    return times;
}

static void advance(const struct recurrence_side *side, struct rider *rider, uint32_t times)
{
    const struct repeat *repeat = innermost(rider);
    for (int level = repeat != NULL ? repeat->level : -1; level >= 0; level--) {
        int32_t *value = &rider->counters[level].value;
        *value += (*value - side->counters[level]) * (int32_t)times;
    }
}

static bool has_recurred(const struct recurrence *recurrence, const struct duel *duel)
{
    if (!duel_is_watched(duel, duel->left.place, duel->right.place) ||
        duel->left.place.cell != recurrence->left.cell ||
        duel->right.place.cell != recurrence->right.cell) {
        return false;
    }
    for (int cell = 0; cell <= duel->last_cell; cell++) {
        if (duel->tape[cell] != recurrence->tape[cell] &&
            (duel->tested[cell] || duel_is_flag(duel, cell))) {
            return false;
        }
    }
    return true;
}

/* Returns how many cycles were skipped. */
static uint32_t skip(const struct recurrence *recurrence, struct duel *duel)
{
    const uint32_t period = duel->cycle - recurrence->cycle;
    const uint32_t times =
        least((duel->limit - duel->cycle) / period,
              least(room(&recurrence->left, &duel->left), room(&recurrence->right, &duel->right)));
    advance(&recurrence->left, &duel->left, times);
    advance(&recurrence->right, &duel->right, times);
    for (int cell = 0; cell <= duel->last_cell; cell++) {
        const unsigned change = (unsigned)duel->tape[cell] - recurrence->tape[cell];
        duel->tape[cell] = (uint8_t)(duel->tape[cell] + change * times);
    }
    duel->cycle += period * times;
    return period * times;
}

void recurrence_check(struct recurrence *recurrence, struct duel *duel)
{
    /* A short skip is of some inner loop, and must not call off the search for an outer one. */
    if (has_recurred(recurrence, duel) &&
        skip(recurrence, duel) >= recurrence->interval / SHORT_SKIP) {
        recurrence_start(recurrence, duel);
    } else if (duel->cycle >= duel->pause) {
        remember(&recurrence->left, &duel->left);
        remember(&recurrence->right, &duel->right);
        memcpy(recurrence->tape, duel->tape, sizeof recurrence->tape);
        memset(duel->tested, 0, sizeof duel->tested);
        recurrence->cycle = duel->cycle;
        pause_after(duel, recurrence->interval);
        recurrence->interval *= 2;
    }
}
