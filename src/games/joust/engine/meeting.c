/* Two loops on one cell are solved as one (see cell_loop.h), and the rest is stepped. A move
 * neither reads nor writes, so from the cycle in which one warrior starts to move, the other has
 * the cell to itself. */
#include "games/joust/engine/meeting.h"

/* The part of the state that changes, where it can stay in registers. */
struct pair {
    uint32_t left; /* Their ops. */
    uint32_t right;
    uint32_t cycle;
    unsigned value;
};

static inline void run_loops(struct loop_memo *memo, const struct charge_state *state,
                             struct pair *pair, enum cell_kind kind)
{
    const struct side_state *left = &state->sides[JOUST_LEFT];
    const struct side_state *right = &state->sides[JOUST_RIGHT];
    const struct warrior_loop *a = loop_memo_warrior(&left->machine, pair->left);
    const struct warrior_loop *b = loop_memo_warrior(&right->machine, pair->right);
    const struct cell_loop *both = loop_memo_joint(memo, a->rhythm, b->rhythm, right->plus);
    struct counter *a_counter = &left->machine.counters[a->level];
    struct counter *b_counter = &right->machine.counters[b->level];
    const uint32_t a_left = warrior_loop_left(a, *a_counter);
    const uint32_t b_left = warrior_loop_left(b, *b_counter);
    const uint32_t cycles = cell_loop_cycles(
        both, kind, pair->value, least(least(a_left, b_left), state->end - pair->cycle));
    pair->left = warrior_loop_run(a, a_counter, cycles, a_left);
    pair->right = warrior_loop_run(b, b_counter, cycles, b_left);
    pair->value = (uint8_t)(pair->value + cell_loop_change(both, cycles));
    pair->cycle += cycles;
}

static inline void step(const struct charge_state *state, struct pair *pair, struct op left,
                        struct op right)
{
    const unsigned change =
        (unsigned)op_change(left) + (unsigned)op_change(right) * state->sides[JOUST_RIGHT].plus;
    *pair = (struct pair){op_next(left, pair->left, pair->value),
                          op_next(right, pair->right, pair->value), pair->cycle + 1,
                          (uint8_t)(pair->value + change)};
}

static inline bool may_go_on(const struct charge_state *state, const struct pair *pair)
{
    return pair->cycle < state->pause && (pair->left != state->sides[JOUST_LEFT].watch ||
                                          pair->right != state->sides[JOUST_RIGHT].watch);
}

/* A cycle changes the cell by 2 at most. So for half as many as it is from 0, every test sees that
 * it is not, and the two can be played one after the other. One is in a loop, and the other goes on
 * until it comes to a loop or a move. Returns the cycles. */
static inline uint32_t run_past(const struct side_state *runner, uint32_t *runner_op,
                                const struct side_state *looper, uint32_t *looper_op,
                                unsigned *value, uint32_t most)
{
    const struct warrior_loop *loop = loop_memo_warrior(&looper->machine, *looper_op);
    struct counter *counter = &looper->machine.counters[loop->level];
    const uint32_t left = warrior_loop_left(loop, *counter);
    const uint32_t safe = least(least(most, left), ((uint32_t)distance_from_zero(*value) + 1) / 2);
    const struct op *ops = runner->machine.ops;
    uint32_t at = *runner_op;
    uint32_t cycles = 0;
    unsigned change = 0;
    do {
        change += (unsigned)op_change(ops[at]);
        at = op_next(ops[at], at, *value);
    } while (++cycles < safe && machine_settle(&runner->machine, &at) && !op_is_in_loop(ops[at]));
    *runner_op = at;
    *looper_op = warrior_loop_run(loop, counter, cycles, left);
    *value = (uint8_t)(*value + change * runner->plus +
                       cell_loop_change(&loop->alone, cycles) * looper->plus);
    return cycles;
}

/* Returns the warrior that is about to move, or NULL if it stopped for something else. That may be
 * the cell coming to 0, which is a place to look for a precedent. */
static inline struct side_state *run_together(struct loop_memo *memo, struct charge_state *state)
{
    struct side_state *left = &state->sides[JOUST_LEFT];
    struct side_state *right = &state->sides[JOUST_RIGHT];
    const int cell = left->place.cell;
    const enum cell_kind kind = state->kinds[cell];
    struct pair pair = {left->place.op, right->place.op, left->place.cycle, state->tape[cell]};
    struct side_state *leaver = NULL;
    do {
        if (!machine_settle(&left->machine, &pair.left)) {
            machine_settle(&right->machine, &pair.right); /* It may be in a loop. */
            leaver = left;
            break;
        }
        if (!machine_settle(&right->machine, &pair.right)) {
            leaver = right;
            break;
        }
        const struct op a = left->machine.ops[pair.left];
        const struct op b = right->machine.ops[pair.right];
        const unsigned before = pair.value;
        if (op_is_in_loop(a) && op_is_in_loop(b) &&
            (before != 0 || (kind == CELL_PLAIN && !op_is_test(a) && !op_is_test(b)))) {
            run_loops(memo, state, &pair, kind);
        } else if (before != 0 && op_is_in_loop(a)) {
            pair.cycle += run_past(right, &pair.right, left, &pair.left, &pair.value,
                                   state->end - pair.cycle);
        } else if (before != 0 && op_is_in_loop(b)) {
            pair.cycle += run_past(left, &pair.left, right, &pair.right, &pair.value,
                                   state->end - pair.cycle);
        } else {
            step(state, &pair, a, b);
        }
        if (pair.value == 0) {
            if (flag_falls(kind, before, 0)) {
                charge_fell_flag(state, cell, pair.cycle);
            } else if (before != 0) {
                break;
            }
        }
    } while (may_go_on(state, &pair));
    state->tape[cell] = (uint8_t)pair.value;
    state->tested[cell] = FOR_BOTH;
    left->place.op = pair.left;
    right->place.op = pair.right;
    left->place.cycle = right->place.cycle = pair.cycle;
    return leaver;
}

static inline void part(struct visit_memo *memo, struct charge_state *state,
                        struct side_state *leaver, struct side_state *stayer)
{
    const int cell = leaver->place.cell;
    const struct moves moves = machine_take_moves(&leaver->machine, &leaver->place.op);
    const int to = cell + (int)moves.count * moves.direction * leaver->forward;
    if (to >= 0 && to <= state->last_cell) {
        leaver->place.cell = to;
    } else {
        charge_leave_range(state, leaver, cell, to, leaver->place.cycle);
    }
    leaver->place.cycle += moves.count;
    visit_foresee(memo, state, leaver);
    /* The other may be anywhere in a loop with any value, which is not worth remembering. */
    if (visit_find_loop(stayer, stayer->place.op, state->kinds[cell],
                        (uint8_t)(state->tape[cell] * stayer->plus))) {
        stayer->stays_until = stayer->place.cycle + stayer->visit.cycles;
    } else {
        visit_foresee(memo, state, stayer);
    }
}

void meeting_play(struct scheduler *scheduler, struct charge_state *state, struct side_state *first,
                  uint32_t cycle)
{
    struct side_state *left = &state->sides[JOUST_LEFT];
    struct side_state *right = &state->sides[JOUST_RIGHT];
    if (first->visit.kind == VISIT_IN_LOOP) {
        visit_play_loop(state, first, cycle);
    } else {
        visit_play_ops(state, first, cycle);
    }
    state->tested[first->place.cell] = FOR_BOTH;
    for (;;) {
        if (!precedents_follow(&scheduler->precedents, state)) {
            struct side_state *leaver = run_together(&scheduler->loops, state);
            if (leaver != NULL && scuffle_breaks_out(&scheduler->scuffle, state)) {
                break;
            }
            if (leaver != NULL) {
                part(&scheduler->visits, state, leaver, leaver == left ? right : left);
                return;
            }
        }
        if (left->place.cycle >= state->pause || charge_is_watched(state)) {
            if (left->place.cycle >= state->end) {
                break;
            }
            left->stays_until = right->stays_until = left->place.cycle;
            recurrence_check(&scheduler->recurrence, state);
        }
    }
    side_forget_visit(left);
    side_forget_visit(right);
}
