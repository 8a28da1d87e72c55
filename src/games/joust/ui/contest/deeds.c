#include "games/joust/ui/contest/deeds.h"

#include "core/base/memory.h"
#include "games/joust/ui/contest/tape.h"

#include <assert.h>

/* In cycles. */
enum {
    PASSING_VISIT = 3, /* A visit this short, with no write, is just part of a ride. */
    LONG_VISIT = 24,
    LONGEST_BUILD = 2 * JOUST_FLAG_VALUE, /* By then any value has been reached. */
};

static enum deed_kind judge_work(const struct deed_visit *visit, const struct stepper *state,
                                 enum joust_side side)
{
    const uint32_t length = visit->end - visit->start;
    if (visit->cell == tape_flag_cell(state, tape_enemy(side))) {
        return DEED_ATTACK;
    }
    if (visit->cell == tape_flag_cell(state, side)) {
        return visit->joined != 0 ? DEED_DEFEND : DEED_DISGUISE;
    }
    const uint32_t shared =
        visit->joined != 0 && visit->joined < visit->end ? visit->end - visit->joined : 0;
    if (shared >= DEED_THWARTED_CYCLES) {
        /* The victim is the one that still hopes to see a 0. */
        return visit->last_test + DEED_THWARTED_CYCLES / 2 > visit->end ? DEED_LOCKED : DEED_LOCK;
    }
    if (shared >= LONG_VISIT && state->sides[tape_enemy(side)].pointer == visit->cell &&
        state->tape[visit->cell] != 0 && state->sides[side].pointer != visit->cell) {
        return DEED_LOCK;
    }
    if (visit->found_decoy) {
        return length >= LONG_VISIT ? DEED_DIG : DEED_SWEEP;
    }
    /* A clearing loop leaves a mark or nothing, where a builder leaves what it came to leave. */
    const bool left_decoy = visit->last_test == 0 || abs(tape_value(state, visit->cell)) > 2;
    if (left_decoy && length <= LONGEST_BUILD) {
        return DEED_BUILD;
    }
    return length >= LONG_VISIT ? DEED_CHURN : DEED_SWEEP;
}

static enum deed_kind judge(const struct deed_visit *visit, const struct stepper *state,
                            enum joust_side side)
{
    if (visit->last_write != 0) {
        return judge_work(visit, state, side);
    }
    const int moved = (state->sides[side].pointer - visit->cell) * tape_forward(side);
    if (moved == 0 || visit->end - visit->start >= LONG_VISIT) {
        return visit->last_test != 0 ? DEED_WATCH : DEED_WAIT;
    }
    return moved > 0 ? DEED_RIDE : DEED_RETREAT;
}

static void begin(struct deeds *deeds, enum deed_kind kind, uint32_t start)
{
    if (deeds->count == 0 || deeds->items[deeds->count - 1].kind != kind) {
        deeds->items =
            memory_grow(deeds->items, &deeds->capacity, deeds->count + 1, sizeof *deeds->items);
        deeds->items[deeds->count++] = (struct deed){kind, start};
    }
}

static void end_visit(struct deeds *deeds, const struct stepper *state, enum joust_side side)
{
    const struct deed_visit *visit = &deeds->visit;
    const enum deed_kind kind = judge(visit, state, side);
    /* A charge that ends just as a rider arrives somewhere does not make a wait of it. */
    const bool cut_short = (kind == DEED_WAIT || kind == DEED_WATCH) &&
                           visit->end - visit->start <= PASSING_VISIT && deeds->count > 0;
    if ((kind == DEED_LOCK || kind == DEED_LOCKED) && visit->joined > visit->start + LONG_VISIT) {
        /* It takes two to make a lock. */
        begin(deeds, kind == DEED_LOCK ? DEED_WAIT : DEED_DIG, visit->start);
        begin(deeds, kind, visit->joined);
    } else if (!cut_short) {
        begin(deeds, kind, visit->start);
    }
}

static struct deed_visit start_visit(const struct stepper *state, enum joust_side side)
{
    const int cell = tape_cell(state, side);
    return (struct deed_visit){
        .start = state->cycle,
        .cell = cell,
        .found_decoy = state->tape[cell] != 0 && state->writers[cell] == tape_enemy(side),
    };
}

void deeds_observe(struct deeds *deeds, const struct stepper *state, enum joust_side side)
{
    struct deed_visit *visit = &deeds->visit;
    if (deeds->finished) {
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
            end_visit(deeds, state, side);
        }
        begin(deeds, DEED_FINISHED, state->cycle - 1);
        deeds->finished = true;
    } else if (state->over || state->sides[side].pointer != visit->cell) {
        end_visit(deeds, state, side);
        *visit = start_visit(state, side);
    } else if (visit->last_write != 0 && state->cycle - visit->last_write == LONG_VISIT) {
        /* The work is over and it has stayed on, as on a tripwire: that is another deed. */
        visit->end = visit->last_write;
        visit->last_test = visit->last_test > visit->end ? 0 : visit->last_test;
        end_visit(deeds, state, side);
        *visit = (struct deed_visit){.start = visit->end, .cell = visit->cell};
    }
}

struct deed deeds_at(const struct deeds *deeds, uint32_t cycle)
{
    assert(deeds->count > 0);
    size_t low = 0;
    size_t high = deeds->count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (deeds->items[middle].start <= cycle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return deeds->items[low];
}

void deeds_free(struct deeds *deeds)
{
    free(deeds->items);
    *deeds = (struct deeds){0};
}
