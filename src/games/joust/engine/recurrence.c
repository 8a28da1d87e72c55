/* Say that the pointers and the places in the programs are as they were at a checkpoint, and so are
 * the flags and every cell tested since. No other cell has had any say. What happens next can then
 * differ from last time only through the counters of the open repeats. One that is as it was acts
 * as it did. One that has only moved one way, and was never reset, sent its repeat round again
 * every time, and will until it nears its end. So the whole stretch recurs as many times as those
 * counters have room for, and each time adds the same to them and to the untested cells.
 *
 * Either both warriors played the same number of cycles in that stretch, or one was waiting all
 * through it, and then the other repeats alone for as long as that one's visit lasts.
 *
 * Checkpoints come at growing intervals, as in Brent's search for a cycle. The comparisons with
 * each are paid for out of its interval, so they add only so much to the cost of a cycle. */
#include "games/joust/engine/recurrence.h"

/* Most charges are decided before a checkpoint would pay for itself. */
enum { FIRST_WAIT = 768, FIRST_INTERVAL = 600 };

/* A skip is short if this many of it would fit in the next interval. */
enum { SHORT_SKIP = 128 };

/* What a comparison costs, in cycles of stepping: the least, and how many cells cost one more. */
enum { CHECK_COST = 16, CELLS_A_CYCLE = 8 };

static uint32_t latest_cycle(const struct charge_state *state)
{
    const uint32_t left = state->sides[JOUST_LEFT].place.cycle;
    const uint32_t right = state->sides[JOUST_RIGHT].place.cycle;
    return left > right ? left : right;
}

static void pause_after(struct charge_state *state, uint32_t cycles)
{
    state->pause = least(charge_now(state) + cycles, state->end);
}

static void stop_watching(struct charge_state *state)
{
    state->sides[JOUST_LEFT].watch = CHARGE_NO_OP;
    state->sides[JOUST_RIGHT].watch = CHARGE_NO_OP;
}

void recurrence_start(struct recurrence *recurrence, struct charge_state *state)
{
    const int deepest = int_max(state->sides[JOUST_LEFT].machine.program->levels,
                                state->sides[JOUST_RIGHT].machine.program->levels);
    recurrence->interval = FIRST_INTERVAL + (uint32_t)deepest;
    stop_watching(state);
    pause_after(state, FIRST_WAIT + (uint32_t)deepest);
}

static void note_counters(int32_t *restrict values, struct counter *restrict counters, int levels)
{
    for (int level = 0; level < levels; level++) {
        values[level] = counter_note(&counters[level], FOR_RECURRENCE);
    }
}

static void take_checkpoint(struct recurrence *recurrence, struct charge_state *state)
{
    for (enum joust_side s = JOUST_LEFT; s <= JOUST_RIGHT; s++) {
        struct recurrence_side *before = &recurrence->sides[s];
        struct side_state *side = &state->sides[s];
        side->watch = side->place.op;
        side->watched_cell = side->place.cell;
        before->cycle = side->place.cycle;
        before->stays_until = side->stays_until;
        before->levels = -1;
        note_counters(before->counters, side->machine.counters, side->machine.program->levels);
    }
    charge_note_tape(state, FOR_RECURRENCE, recurrence->tape);
    pause_after(state, recurrence->interval);
    recurrence->credit = recurrence->interval;
    recurrence->interval += recurrence->interval / 2;
}

/* Most checkpoints never come round again, so this search waits until one does. */
static void find_open_repeats(struct recurrence_side *before, const struct side_state *side)
{
    if (before->levels < 0) {
        before->repeat = machine_repeat_around(&side->machine, side->watch);
        before->levels = before->repeat != NULL ? before->repeat->level + 1 : 0;
    }
}

/* How many more times a warrior's counters allow the stretch to recur. */
static uint32_t room_in_counters(const struct recurrence_side *before,
                                 const struct side_state *side)
{
    uint32_t times = UINT32_MAX;
    for (const struct repeat *repeat = before->repeat; repeat != NULL;
         repeat = machine_repeat_numbered(&side->machine, repeat->parent)) {
        const struct counter now = side->machine.counters[repeat->level];
        const int32_t change = now.value - before->counters[repeat->level];
        if (change == 0) {
            continue;
        }
        if (counter_history(now, FOR_RECURRENCE) != (change > 0 ? COUNTER_ROSE : COUNTER_FELL)) {
            return 0;
        }
        const int32_t end = change > 0 ? (int32_t)repeat_count(repeat) - 1 : 0;
        times = least(times, (uint32_t)((end - now.value) / change));
    }
    return times;
}

static bool tested_cells_are_as_before(const struct recurrence *recurrence,
                                       const struct charge_state *state)
{
    uint8_t differences = 0;
    for (int cell = 0, end = charge_blocks_end(state); cell < end; cell++) {
        differences |= (uint8_t)(state->tape[cell] != recurrence->tape[cell]) & state->tested[cell];
    }
    return (differences & FOR_RECURRENCE) == 0;
}

/* How many times the stretch since the checkpoint is sure to recur. It was that many cycles long
 * for the leader, and for the other the same or none. */
static uint32_t count_recurrences(struct recurrence *recurrence, const struct charge_state *state,
                                  enum joust_side leader, uint32_t period)
{
    const struct side_state *side = &state->sides[leader];
    const struct side_state *other = &state->sides[1 - leader];
    struct recurrence_side *before = &recurrence->sides[leader];
    struct recurrence_side *other_before = &recurrence->sides[1 - leader];
    const bool waited = other->place.cycle == other_before->cycle &&
                        other->stays_until == other_before->stays_until;
    const uint32_t from = waited ? side->place.cycle : latest_cycle(state);
    const uint32_t until = least(state->end, waited ? other->stays_until : UINT32_MAX);
    if (from + period >= until || (!waited && other->place.cycle - other_before->cycle != period)) {
        return 0;
    }
    find_open_repeats(before, side);
    find_open_repeats(other_before, other);
    recurrence->credit -= before->levels + other_before->levels + state->last_cell / CELLS_A_CYCLE;
    const uint32_t room =
        least(room_in_counters(before, side), room_in_counters(other_before, other));
    /* The one ahead has relied on what the other will do next, which must be a repetition too. */
    const uint32_t lead = waited ? 0 : from - least(side->place.cycle, other->place.cycle);
    const uint32_t reserve = (lead + period - 1) / period;
    if (room <= reserve || !tested_cells_are_as_before(recurrence, state)) {
        return 0;
    }
    return least(room - reserve, (until - 1 - from) / period);
}

/* What was news since the checkpoint has happened again, so it is news to every reader. */
static void repeat_stretch(const struct recurrence *recurrence, struct charge_state *state,
                           uint32_t times)
{
    for (enum joust_side s = JOUST_LEFT; s <= JOUST_RIGHT; s++) {
        const struct recurrence_side *before = &recurrence->sides[s];
        struct side_state *side = &state->sides[s];
        for (int level = 0; level < before->levels; level++) {
            struct counter *counter = &side->machine.counters[level];
            counter->value += (counter->value - before->counters[level]) * (int32_t)times;
            counter->history |= counter_history(*counter, FOR_RECURRENCE) * FOR_BOTH;
        }
        if (side->place.cycle != before->cycle) {
            side->place.cycle += (side->place.cycle - before->cycle) * times;
            side_forget_visit(side);
        }
    }
    for (int cell = 0, end = charge_blocks_end(state); cell < end; cell++) {
        state->tested[cell] |= (state->tested[cell] & FOR_RECURRENCE) * FOR_BOTH;
        const unsigned change = (unsigned)state->tape[cell] - recurrence->tape[cell];
        state->tape[cell] = (uint8_t)(state->tape[cell] + change * times);
    }
}

/* Returns how many cycles were skipped. */
static uint32_t skip(struct recurrence *recurrence, struct charge_state *state)
{
    /* In a long defence it is nearly always a flag that differs, and that is free to look at. */
    if (!charge_is_watched(state) || state->tape[0] != recurrence->tape[0] ||
        state->tape[state->last_cell] != recurrence->tape[state->last_cell]) {
        return 0;
    }
    uint32_t periods[2];
    for (enum joust_side s = JOUST_LEFT; s <= JOUST_RIGHT; s++) {
        periods[s] = state->sides[s].place.cycle - recurrence->sides[s].cycle;
    }
    const enum joust_side leader = periods[JOUST_LEFT] > 0 ? JOUST_LEFT : JOUST_RIGHT;
    const uint32_t period = periods[leader];
    const uint32_t times = period > 0 ? count_recurrences(recurrence, state, leader, period) : 0;
    if (times > 0) {
        repeat_stretch(recurrence, state, times);
    }
    return period * times;
}

void recurrence_check(struct recurrence *recurrence, struct charge_state *state)
{
    /* A short skip is of some inner loop, and must not call off the search for an outer one. After
     * a long one the interval goes on growing, so that in time any inner loop's skip is short. */
    if (skip(recurrence, state) >= recurrence->interval / SHORT_SKIP) {
        stop_watching(state);
        pause_after(state, FIRST_WAIT);
    } else if (charge_now(state) >= state->pause) {
        take_checkpoint(recurrence, state);
    } else if ((recurrence->credit -= CHECK_COST) < 0) {
        stop_watching(state);
    }
}
