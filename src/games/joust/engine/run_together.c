/* Two loops on one cell add up to one loop, whose period is a multiple of both. So one walk through
 * that period finds the first cycle, however far off, that stops on 0. Anything else on a shared
 * cell is stepped. */
#include "games/joust/engine/charge_state.h"

#include <string.h>

/* A memo's key holds the question in its low bits, and the number of the match above them. */
enum { QUESTION_BITS = 42 };

void loop_memo_clear(struct loop_memo *memo)
{
    memo->match += UINT64_C(1) << QUESTION_BITS;
    if (memo->match == 0) {
        memset(memo->keys, 0, sizeof memo->keys);
        memo->match = UINT64_C(1) << QUESTION_BITS;
    }
}

static uint32_t common_period(const struct cell_loop *a, const struct cell_loop *b)
{
    const struct cell_loop *longer = a->period > b->period ? a : b;
    const struct cell_loop *shorter = a->period > b->period ? b : a;
    uint32_t period = longer->period;
    while (cell_loop_passes(shorter, period) * shorter->period != period) {
        period += longer->period;
    }
    return period;
}

/* For how many cycles both would keep to their loops if neither had a count. */
static uint32_t solve(const struct charge_state *state, const struct shortcut *left,
                      const struct shortcut *right, enum cell_kind kind, unsigned value)
{
    const struct cell_loop *a = &state->sides[JOUST_LEFT].shortcuts.loops[left->loop];
    const struct cell_loop *b = &state->sides[JOUST_RIGHT].shortcuts.loops[right->loop];
    const unsigned plus = state->sides[JOUST_RIGHT].plus;
    const uint32_t period = common_period(a, b);
    const struct drift drift = drift_make(cell_loop_passes(a, period) * a->drift.step +
                                          cell_loop_passes(b, period) * b->drift.step * plus);
    uint32_t cycles = CELL_LOOP_NEVER;
    uint32_t p = left->phase;
    uint32_t q = right->phase;
    for (uint32_t cycle = 0; cycle < period && cycle < cycles; cycle++) {
        const uint8_t change = (uint8_t)((unsigned)(a->sums[p + 1] - a->sums[p]) +
                                         (unsigned)(b->sums[q + 1] - b->sums[q]) * plus);
        const bool tests = ((a->stops[CELL_PLAIN] >> p | b->stops[CELL_PLAIN] >> q) & 1) != 0;
        if (cell_loop_stops_on_zero(kind, tests, change == 0)) {
            cycles = least(cycles, cycle + period * drift_steps_to_zero(drift, value));
        }
        value += change;
        p = p + 1 < a->period ? p + 1 : 0;
        q = q + 1 < b->period ? q + 1 : 0;
    }
    return cycles;
}

/* The same two loops meet again and again in a match. */
static inline uint32_t recall(const struct charge_state *state, struct loop_memo *memo,
                              const struct shortcut *left, const struct shortcut *right,
                              enum cell_kind kind, unsigned value)
{
    uint64_t key = (uint64_t)left->loop * SHORTCUT_MAX_LOOPS + right->loop;
    key = (key * CELL_LOOP_MAX_PERIOD + left->phase) * CELL_LOOP_MAX_PERIOD + right->phase;
    key = (key * 2 + (kind != CELL_PLAIN)) * 2 + (state->sides[JOUST_RIGHT].plus != 1);
    key = memo->match | key << 8 | value;
    const size_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - LOOP_MEMO_BITS);
    if (memo->keys[slot] != key) {
        memo->keys[slot] = key;
        memo->cycles[slot] = solve(state, left, right, kind, value);
    }
    return memo->cycles[slot];
}

/* Brings a warrior that has promised to stay up to that cycle. Returns what it adds. */
static unsigned catch_up(struct side_state *side, uint32_t cycle, unsigned value)
{
    struct place place = side->place;
    unsigned change = 0;
    while (place.cycle < cycle) {
        const struct shortcut *shortcut = side_settle(side, &place);
        change += shortcut_is_in_loop(shortcut)
                      ? side_run_loop(side, &place, side_loop_place(side, place.op, shortcut),
                                      cycle - place.cycle)
                      : side_execute(side, &place, value);
    }
    side->place = place;
    return change;
}

static inline unsigned step(struct charge_state *state, struct side_state *side,
                            struct place *place, const struct shortcut *shortcut, unsigned value)
{
    if (shortcut->kind == SHORTCUT_MOVES) {
        side_move(state, side, place, shortcut);
        return 0;
    }
    return side_execute(side, place, value);
}

void run_together(struct charge_state *state, struct loop_memo *memo)
{
    struct side_state *left = &state->sides[JOUST_LEFT];
    struct side_state *right = &state->sides[JOUST_RIGHT];
    const int cell = left->place.cell;
    if (left->place.cycle != right->place.cycle) {
        const bool left_behind = left->place.cycle < right->place.cycle;
        state->tape[cell] +=
            (uint8_t)catch_up(left_behind ? left : right, (left_behind ? right : left)->place.cycle,
                              state->tape[cell]);
    }
    struct place a = left->place;
    struct place b = right->place;
    const enum cell_kind kind = charge_cell_kind(state, cell);
    const uint32_t stop = least(state->end, state->pause);
    unsigned value = state->tape[cell];
    bool fell = false;
    bool moved = false;
    do {
        const struct shortcut *left_shortcut = side_settle(left, &a);
        const struct shortcut *right_shortcut = side_settle(right, &b);
        const uint32_t cycle = a.cycle;
        uint32_t cycles = 1;
        unsigned change = 0;
        if (shortcut_is_in_loop(left_shortcut) && shortcut_is_in_loop(right_shortcut) &&
            value != 0) {
            const struct loop_place left_in = side_loop_place(left, a.op, left_shortcut);
            const struct loop_place right_in = side_loop_place(right, b.op, right_shortcut);
            cycles = least(least(left_in.cycles_left, right_in.cycles_left),
                           least(state->end - cycle,
                                 recall(state, memo, left_shortcut, right_shortcut, kind, value)));
            change = side_run_loop(left, &a, left_in, cycles) +
                     side_run_loop(right, &b, right_in, cycles);
        } else {
            moved = left_shortcut->kind == SHORTCUT_MOVES || right_shortcut->kind == SHORTCUT_MOVES;
            change = step(state, left, &a, left_shortcut, value) +
                     step(state, right, &b, right_shortcut, value);
        }
        fell = flag_falls(kind, value, (uint8_t)(value + change));
        value = (uint8_t)(value + change);
        if (fell) {
            charge_fell_flag(state, cell, cycle + cycles);
        }
    } while (!moved && !fell && a.cycle < stop && (a.op != left->watch || b.op != right->watch));
    state->tape[cell] = (uint8_t)value;
    state->tested[cell] = true;
    left->place = a;
    right->place = b;
    left->stays_until = a.cycle;
    right->stays_until = b.cycle;
}
