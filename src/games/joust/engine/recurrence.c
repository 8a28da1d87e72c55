/* Say that the tape, the pointers and the places in the programs are as they were at a checkpoint.
 * What happens next can then differ from last time only through the counters of the open repeats.
 * One that is as it was acts as it did. One that has only moved one way, and was never reset, sent
 * its repeat round again every time, and will until it nears its end. So the whole stretch recurs
 * as many times as those counters have room for, and changes nothing but them.
 *
 * Checkpoints come at growing intervals, as in Brent's search for a cycle. */
#include "games/joust/engine/recurrence.h"

#include <string.h>
#include <stdlib.h>

enum { FIRST_CHECKPOINT = 1024, FIRST_INTERVAL = 512 };

static void schedule(struct duel *duel, uint32_t cycle)
{
    duel->checkpoint_due = cycle < duel->limit ? cycle : duel->limit;
}

void recurrence_start(struct recurrence *recurrence, struct duel *duel)
{
    recurrence->interval = FIRST_INTERVAL;
    duel->riders[JOUST_LEFT].watch = UINT32_MAX;
    duel->riders[JOUST_RIGHT].watch = UINT32_MAX;
    schedule(duel, FIRST_CHECKPOINT);
}

static void take_checkpoint(struct recurrence *recurrence, struct duel *duel)
{
    for (int side = 0; side < 2; side++) {
        struct rider *rider = &duel->riders[side];
        const uint32_t repeat = program_repeat_at(rider->program, rider->at);
        rider->watch = rider->at;
        recurrence->cells[side] = rider->cell;
        recurrence->depths[side] = repeat == PROGRAM_NO_REPEAT ? 0 : rider->repeats[repeat].level + 1;
        for (int level = 0; level < recurrence->depths[side]; level++) {
            recurrence->counters[side][level] = rider->counters[level].value;
            rider->counters[level].history = 0;
        }
    }
    memcpy(recurrence->tape, duel->tape, sizeof recurrence->tape);
    recurrence->cycle = duel->cycle;
    schedule(duel, duel->cycle + recurrence->interval);
    recurrence->interval *= 2;
}

/* How many more times a warrior's counters allow the stretch to recur, up to `times`. */
static uint32_t room(const struct rider *rider, const uint32_t *before, int depth, uint32_t times)
{
    for (int level = depth - 1; level >= 0 && times > 0; level--) {
        const struct counter counter = rider->counters[level];
        uint32_t fits = 0;
        if (counter.value == before[level]) {
            continue;
        }
        if (counter.history == COUNTER_FELL) {
            fits = counter.value / (before[level] - counter.value);
        } else if (counter.history == COUNTER_ROSE) {
            const struct repeat *repeat = &rider->repeats[program_repeat_at(rider->program, rider->at)];
            while (repeat->level > level) {
                repeat = &rider->repeats[repeat->parent];
            }
            fits = (repeat->count - 1 - counter.value) / (counter.value - before[level]);
        }
        times = fits < times ? fits : times;
    }
    return times;
}

static bool skip(const struct recurrence *recurrence, struct duel *duel)
{
    for (int side = 0; side < 2; side++) {
        const struct rider *rider = &duel->riders[side];
        if (rider->at != rider->watch || rider->cell != recurrence->cells[side]) {
            return false;
        }
    }
    if (memcmp(recurrence->tape, duel->tape, (size_t)duel->last_cell + 1) != 0) {
        return false;
    }
    const uint32_t period = duel->cycle - recurrence->cycle;
    uint32_t times = (duel->limit - duel->cycle) / period;
    for (int side = 0; side < 2; side++) {
        times = room(&duel->riders[side], recurrence->counters[side], recurrence->depths[side], times);
    }
    for (int side = 0; side < 2 && times > 0; side++) {
        for (int level = 0; level < recurrence->depths[side]; level++) {
            uint32_t *value = &duel->riders[side].counters[level].value;
            *value += (*value - recurrence->counters[side][level]) * times;
        }
    }
    duel->cycle += period * times;
    return times > 0;
}

void recurrence_check(struct recurrence *recurrence, struct duel *duel)
{
    if (skip(recurrence, duel)) {
        recurrence_start(recurrence, duel);
        schedule(duel, duel->cycle + 256);
    } else if (duel->cycle >= duel->checkpoint_due) {
        take_checkpoint(recurrence, duel);
    }
}
