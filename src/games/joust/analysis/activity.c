#include "games/joust/analysis/activity.h"

#include "core/base/memory.h"
#include "games/joust/analysis/tape.h"

#include <assert.h>

/* In cycles. */
enum {
    PASSING_VISIT = 3, /* A visit this short, with no write, is just part of a ride. */
    LONG_VISIT = 24,
    LONGEST_BUILD = 2 * JOUST_FLAG_VALUE, /* By then any value has been reached. */
};

enum {
    LARGEST_MARK = 2, /* A larger value, left after a test, is a decoy. */
    LOOK_TESTS = 2,   /* So many tests are a look at a cell. More are a loop. */
};

static bool is_building(const struct activity_visit *visit, const struct stepper *state,
                        enum joust_side side)
{
    const int enemy = state->sides[tape_enemy(side)].pointer;
    return abs(tape_value(state, visit->cell)) > (visit->cleared ? 0 : abs(visit->found)) &&
           visit->tests_at_work <= LOOK_TESTS && visit->end - visit->start <= LONGEST_BUILD &&
           (enemy - visit->cell) * tape_forward(side) >= 0;
}

static enum activity_kind judge_work(const struct activity_visit *visit,
                                     const struct stepper *state, enum joust_side side)
{
    const bool is_long = visit->end - visit->start >= LONG_VISIT;
    if (visit->cell == tape_flag_cell(state, tape_enemy(side))) {
        return ACTIVITY_ATTACK;
    }
    if (visit->cell == tape_flag_cell(state, side)) {
        return ACTIVITY_DISGUISE;
    }
    const bool marked = visit->tests > 0 && abs(tape_value(state, visit->cell)) <= LARGEST_MARK;
    if (marked && visit->found == 0 && !is_long) {
        return ACTIVITY_SCOUT;
    }
    if (!marked && is_building(visit, state, side)) {
        return ACTIVITY_BUILD;
    }
    if (is_long && visit->found_decoy) {
        return ACTIVITY_DIG;
    }
    if (is_long) {
        return visit->tests > LOOK_TESTS ? ACTIVITY_LOOP : ACTIVITY_CHURN;
    }
    return visit->cleared ? ACTIVITY_SWEEP : ACTIVITY_CHURN;
}

static enum activity_kind judge(const struct activity_visit *visit, const struct stepper *state,
                                enum joust_side side)
{
    if (visit->last_write != 0) {
        return judge_work(visit, state, side);
    }
    const int moved = (state->sides[side].pointer - visit->cell) * tape_forward(side);
    if (moved == 0 || visit->end - visit->start >= LONG_VISIT) {
        const uint32_t usual_gap = (visit->end - visit->start) / (visit->tests + 1);
        const bool watching =
            visit->tests > LOOK_TESTS && visit->end - visit->last_test <= usual_gap + LONG_VISIT;
        return watching ? ACTIVITY_WATCH : ACTIVITY_WAIT;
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
    if (!cut_short) {
        begin(activities, kind, visit->start);
    }
}

static struct activity_visit start_visit(const struct stepper *state, enum joust_side side)
{
    const int cell = tape_cell(state, side);
    return (struct activity_visit){
        .start = state->cycle,
        .cell = cell,
        .found = tape_value(state, cell),
        .found_decoy = state->tape[cell] != 0 && state->writers[cell] == tape_enemy(side),
    };
}

/* One stay on a cell is cut in two at that cycle, where work gives way to waiting or the reverse.
 */
static void split_visit(struct activity_log *activities, const struct stepper *state,
                        enum joust_side side, uint32_t cycle)
{
    struct activity_visit *visit = &activities->visit;
    visit->end = cycle;
    visit->tests = visit->last_write != 0 ? visit->tests_at_work : visit->tests;
    end_visit(activities, state, side);
    *visit = start_visit(state, side);
    visit->start = cycle;
}

static void note_cycle(struct activity_visit *visit, const struct stepper *state,
                       enum joust_side side)
{
    const char op = state->sides[side].last_op;
    visit->end = state->cycle;
    if (tape_wrote(&state->sides[side])) {
        visit->last_write = state->cycle;
        visit->tests_at_work = visit->tests;
        visit->cleared |= state->tape[visit->cell] == 0;
    } else if (op == '[' || op == ']') {
        visit->last_test = state->cycle;
        visit->tests++;
    }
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
    if (visit->last_write == 0 && tape_wrote(&state->sides[side]) &&
        state->cycle - visit->start > LONG_VISIT) {
        split_visit(activities, state, side, state->cycle - 1);
    }
    note_cycle(visit, state, side);
    if (state->sides[side].last_op == '\0') {
        if (state->cycle - 1 > visit->start) {
            end_visit(activities, state, side);
        }
        begin(activities, ACTIVITY_FINISHED, state->cycle - 1);
        activities->finished = true;
    } else if (state->over || state->sides[side].pointer != visit->cell) {
        end_visit(activities, state, side);
        *visit = start_visit(state, side);
    } else if (visit->last_write != 0 && state->cycle - visit->last_write == LONG_VISIT) {
        split_visit(activities, state, side, visit->last_write);
    }
}

enum activity_kind activity_log_at(const struct activity_log *activities, uint32_t cycle)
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
    return activities->items[low].kind;
}

void activity_log_free(struct activity_log *activities)
{
    free(activities->items);
    *activities = (struct activity_log){0};
}
