#include "games/joust/ui/playback/activity.h"

#include "core/base/memory.h"
#include "games/joust/ui/playback/tape.h"

#include <assert.h>

/* In cycles. */
enum {
    PASSING_VISIT = 3, /* A visit this short, with no write, is just part of a ride. */
    LONG_VISIT = 24,
    LONGEST_BUILD = 2 * JOUST_FLAG_VALUE, /* By then any value has been reached. */
};

static enum activity_kind judge_work(const struct activity_visit *visit,
                                     const struct stepper *state, enum joust_side side)
{
    const uint32_t length = visit->end - visit->start;
    if (visit->cell == tape_flag_cell(state, tape_enemy(side))) {
        return ACTIVITY_ATTACK;
    }
    if (visit->cell == tape_flag_cell(state, side)) {
        return visit->joined != 0 ? ACTIVITY_DEFEND : ACTIVITY_DISGUISE;
    }
    const uint32_t shared =
        visit->joined != 0 && visit->joined < visit->end ? visit->end - visit->joined : 0;
    if (shared >= ACTIVITY_THWARTED_CYCLES) {
        /* The locked side is the one that keeps testing the cell. */
        return visit->last_test + ACTIVITY_THWARTED_CYCLES / 2 > visit->end ? ACTIVITY_LOCKED
                                                                            : ACTIVITY_LOCK;
    }
    if (shared >= LONG_VISIT && state->sides[tape_enemy(side)].pointer == visit->cell &&
        state->tape[visit->cell] != 0 && state->sides[side].pointer != visit->cell) {
        return ACTIVITY_LOCK;
    }
    if (visit->found_decoy) {
        return length >= LONG_VISIT ? ACTIVITY_DIG : ACTIVITY_SWEEP;
    }
    /* A clearing loop leaves 0 or a small trail in the cell; a builder leaves a decoy. */
    const bool left_decoy = visit->last_test == 0 || abs(tape_value(state, visit->cell)) > 2;
    if (left_decoy && length <= LONGEST_BUILD) {
        return ACTIVITY_BUILD;
    }
    return length >= LONG_VISIT ? ACTIVITY_CHURN : ACTIVITY_SWEEP;
}

static enum activity_kind judge(const struct activity_visit *visit, const struct stepper *state,
                                enum joust_side side)
{
    if (visit->last_write != 0) {
        return judge_work(visit, state, side);
    }
    const int moved = (state->sides[side].pointer - visit->cell) * tape_forward(side);
    if (moved == 0 || visit->end - visit->start >= LONG_VISIT) {
        return visit->last_test != 0 ? ACTIVITY_WATCH : ACTIVITY_WAIT;
    }
    return moved > 0 ? ACTIVITY_RIDE : ACTIVITY_RETREAT;
}

static void begin(struct activity_log *activities, enum activity_kind kind, uint32_t start)
{
    if (activities->count == 0 || activities->items[activities->count - 1].kind != kind) {
        activities->items = memory_grow(activities->items, &activities->capacity,
                                        activities->count + 1, sizeof *activities->items);
        activities->items[activities->count++] = (struct activity){kind, start};
    }
}

static void end_visit(struct activity_log *activities, const struct stepper *state,
                      enum joust_side side)
{
    const struct activity_visit *visit = &activities->visit;
    const enum activity_kind kind = judge(visit, state, side);
    /* A visit that the end of the charge cuts short does not count as waiting. */
    const bool cut_short = (kind == ACTIVITY_WAIT || kind == ACTIVITY_WATCH) &&
                           visit->end - visit->start <= PASSING_VISIT && activities->count > 0;
    if ((kind == ACTIVITY_LOCK || kind == ACTIVITY_LOCKED) &&
        visit->joined > visit->start + LONG_VISIT) {
        /* A lock needs both warriors on the cell. */
        begin(activities, kind == ACTIVITY_LOCK ? ACTIVITY_WAIT : ACTIVITY_DIG, visit->start);
        begin(activities, kind, visit->joined);
    } else if (!cut_short) {
        begin(activities, kind, visit->start);
    }
}

static struct activity_visit start_visit(const struct stepper *state, enum joust_side side)
{
    const int cell = tape_cell(state, side);
    return (struct activity_visit){
        .start = state->cycle,
        .cell = cell,
        .found_decoy = state->tape[cell] != 0 && state->writers[cell] == tape_enemy(side),
    };
}

void activity_log_observe(struct activity_log *activities, const struct stepper *state,
                          enum joust_side side)
{
    struct activity_visit *visit = &activities->visit;
    if (activities->finished) {
        return;
    }
    if (state->cycle == 0) {
        *visit = start_visit(state, side);
        return;
    }
    const char op = state->sides[side].last_op;
    visit->end = state->cycle;
    visit->last_write = op == '+' || op == '-' ? state->cycle : visit->last_write;
    visit->last_test = op == '[' || op == ']' ? state->cycle : visit->last_test;
    if (visit->joined == 0 && state->sides[tape_enemy(side)].pointer == visit->cell) {
        visit->joined = state->cycle;
    }
    if (op == '\0') {
        if (state->cycle - 1 > visit->start) {
            end_visit(activities, state, side);
        }
        begin(activities, ACTIVITY_FINISHED, state->cycle - 1);
        activities->finished = true;
    } else if (state->over || state->sides[side].pointer != visit->cell) {
        end_visit(activities, state, side);
        *visit = start_visit(state, side);
    } else if (visit->last_write != 0 && state->cycle - visit->last_write == LONG_VISIT) {
        /* The work is over and it has stayed on, as on a tripwire: that is another activity. */
        visit->end = visit->last_write;
        visit->last_test = visit->last_test > visit->end ? 0 : visit->last_test;
        end_visit(activities, state, side);
        *visit = (struct activity_visit){.start = visit->end, .cell = visit->cell};
    }
}

struct activity activity_log_at(const struct activity_log *activities, uint32_t cycle)
{
    assert(activities->count > 0);
    size_t low = 0;
    size_t high = activities->count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (activities->items[middle].start <= cycle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return activities->items[low];
}

void activity_log_free(struct activity_log *activities)
{
    free(activities->items);
    *activities = (struct activity_log){0};
}
