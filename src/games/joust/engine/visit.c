/* Until it moves, a warrior that is alone on its cell reads nothing but that cell and its counters.
 * So its op and the cell's value and kind settle all that it does there, in any charge against
 * anyone, as long as the counters are dealt with:
 *
 * - A repeat that the visit starts has a known count. If the visit ends within it, it sets that
 *   counter. It ends rather than start a second.
 * - A repeat that was open already either goes round again or is on its last pass. There is a visit
 *   for each case, and it ends rather than ask a second time.
 * - The rest of a cell loop that was open already depends on the count itself, so that is solved
 *   each time, and not kept.
 *
 * If no test sees 0, the visit is also the same for every value that is too far from 0 to reach it
 * by any of its tests. */
#include "games/joust/engine/visit.h"

#include <assert.h>

static_assert(WARRIOR_MAX_NESTING <= 1 << VISIT_LEVEL_BITS, "a visit can set any counter");

enum {
    MAX_STEPS = 64, /* A visit that takes more goes on as another. */
    NO_LEVEL = -1,
    NO_MARGIN = UINT8_MAX, /* No value is so far from 0. */
};

/* A visit, as it is worked out. The functions that return a bool say whether it goes on. */
struct walk {
    const struct machine *machine;
    const struct op *ops;
    struct visit *visit;
    unsigned question;
    enum cell_kind kind;
    uint32_t at;
    uint32_t cycles;
    unsigned value;
    int margin;  /* It would be the same for any value at least this far from 0. */
    bool passed; /* The end of a repeat that was open already. */
    int level;   /* Of the repeat that it has started and not finished, or NO_LEVEL. */
    struct counter counter;
    struct {
        uint32_t at; /* Or CHARGE_NO_OP. */
        uint32_t cycles;
        unsigned value;
    } round; /* When that last went round. */
};

/* See flag_falls for `before`. */
static inline bool spend(struct walk *walk, uint32_t cycles, unsigned before, unsigned change)
{
    walk->value = (uint8_t)(walk->value + change);
    if (flag_falls(walk->kind, before, walk->value)) {
        walk->visit->kind = VISIT_FELLING;
        walk->cycles += cycles - 1;
        return false;
    }
    walk->cycles += cycles;
    return true;
}

static inline bool execute(struct walk *walk, struct op op)
{
    if (op_kind(op) < OP_OPEN) {
        walk->at++;
        return spend(walk, 1, walk->value, (unsigned)op_change(op));
    }
    const int offset = distance_from_zero(walk->value - walk->question);
    walk->margin = walk->value != 0 ? int_max(walk->margin, offset + 1) : NO_MARGIN;
    walk->at = op_next(op, walk->at, walk->value);
    return spend(walk, 1, walk->value, 0);
}

static inline bool run_loop(struct walk *walk, struct op op)
{
    const struct warrior_loop *loop = loop_memo_warrior(walk->machine, walk->at);
    if (loop->stride != 0 && walk->level == NO_LEVEL) {
        /* A visit that starts here is one that visit_find_loop had nothing for. */
        return walk->cycles == 0 && !walk->passed && execute(walk, op);
    }
    const uint32_t left = warrior_loop_left(loop, walk->counter);
    const uint32_t cycles = cell_loop_cycles(&loop->alone, walk->kind, walk->value, left);
    if (cycles == 0) {
        return execute(walk, op);
    }
    walk->at = warrior_loop_run(loop, &walk->counter, cycles, left);
    walk->level = cycles < left ? walk->level : NO_LEVEL;
    walk->round.at = loop->stride == 0 ? walk->round.at : CHARGE_NO_OP;
    walk->margin = loop->alone.stops[CELL_PLAIN] == 0 ? walk->margin : NO_MARGIN;
    return spend(walk, cycles, 1, cell_loop_change(&loop->alone, cycles)) &&
           cycles < CELL_LOOP_NEVER;
}

static inline bool move(struct walk *walk)
{
    const struct moves moves = machine_take_moves(walk->machine, &walk->at);
    walk->visit->direction = (int8_t)moves.direction;
    walk->visit->moves = (uint8_t)moves.count;
    if (flag_falls(walk->kind, walk->value, walk->value)) {
        walk->visit->kind = VISIT_FELLING;
    }
    return false;
}

static inline bool start_repeat(struct walk *walk)
{
    const struct repeat *repeat = machine_repeat(walk->machine, walk->at);
    const struct op *op = &walk->ops[walk->at];
    if (op_kind(op[1]) <= OP_MINUS && op_kind(op[2]) == OP_NEXT_PASS &&
        walk->kind != CELL_CLASSIC_FLAG) {
        /* Nothing can stop such as (+)*50, so it needs no counter. */
        walk->at += 3;
        return spend(walk, repeat_count(repeat), 1,
                     (unsigned)op_change(op[1]) * repeat_count(repeat));
    }
    if (op_repeats_move(op)) {
        return move(walk);
    }
    if (walk->level != NO_LEVEL) {
        return false;
    }
    walk->level = repeat->level;
    walk->counter.value = repeat->first;
    walk->round.at = CHARGE_NO_OP;
    walk->at++;
    return true;
}

/* A pass that has left the cell as it found it will be the same each time. */
static inline bool pass_own_repeat(struct walk *walk, const struct repeat *repeat)
{
    const uint32_t left = (uint32_t)((repeat->last - walk->counter.value) * repeat->step);
    if (left == 0 || (walk->round.at == walk->at && walk->round.value == walk->value)) {
        const uint64_t cycles = (uint64_t)left * (walk->cycles - walk->round.cycles);
        walk->cycles += cycles < CELL_LOOP_NEVER ? (uint32_t)cycles : CELL_LOOP_NEVER;
        walk->level = NO_LEVEL;
        walk->at++;
        return true;
    }
    walk->round.at = walk->at;
    walk->round.cycles = walk->cycles;
    walk->round.value = walk->value;
    walk->counter.value += repeat->step;
    walk->at = repeat->start + 1;
    return true;
}

static inline bool pass_outer_repeat(struct walk *walk, const struct repeat *repeat)
{
    if (walk->passed) {
        return false;
    }
    walk->passed = true;
    if ((walk->question & QUESTION_LAST_PASS) != 0) {
        walk->at++;
        return true;
    }
    walk->visit->pass_last = repeat->last;
    walk->visit->pass_level = repeat->level;
    walk->visit->pass_step = (int8_t)repeat->step;
    walk->at = repeat->start + 1;
    return true;
}

static inline bool can_loop(struct op op, unsigned value)
{
    return op_is_in_loop(op) && (value != 0 || !op_is_test(op));
}

static inline bool step(struct walk *walk)
{
    const struct op op = walk->ops[walk->at];
    if (op_stays(op)) {
        return can_loop(op, walk->value) ? run_loop(walk, op) : execute(walk, op);
    }
    if (op_is_move(op)) {
        return move(walk);
    }
    if (op_kind(op) == OP_REPEAT) {
        return start_repeat(walk);
    }
    const struct repeat *repeat = machine_repeat(walk->machine, walk->at);
    return walk->level != NO_LEVEL ? pass_own_repeat(walk, repeat)
                                   : pass_outer_repeat(walk, repeat);
}

/* Returns its margin. */
static int walk_through(struct visit *visit, const struct machine *machine, uint32_t at,
                        unsigned question, enum cell_kind kind)
{
    *visit = (struct visit){0};
    struct walk walk = {.machine = machine,
                        .ops = machine->ops,
                        .visit = visit,
                        .question = question,
                        .kind = kind,
                        .at = at,
                        .value = (uint8_t)question,
                        .margin = kind == CELL_PLAIN ? 0 : NO_MARGIN,
                        .level = NO_LEVEL};
    for (int steps = 0; steps < MAX_STEPS && step(&walk); steps++) {
    }
    visit->next = walk.at;
    visit->cycles = walk.cycles;
    visit->change = (uint8_t)(walk.value - question);
    visit->tested = walk.margin > 0 ? FOR_BOTH : 0;
    if (walk.level != NO_LEVEL && visit->kind == VISIT_PLAIN) {
        visit->kind = VISIT_COUNTING;
        visit->level = (unsigned)walk.level % (1U << VISIT_LEVEL_BITS);
        visit->count = (unsigned)walk.counter.value % (1U << VISIT_COUNT_BITS);
    }
    return walk.margin;
}

static unsigned far_from_zero(unsigned question)
{
    return (question & QUESTION_LAST_PASS) | QUESTION_FAR_FROM_ZERO;
}

/* A visit for values far from 0 is kept a second time, with its margin in the place of a value. */
static NEVER_INLINE const struct visit *
work_out_afresh(struct visit_memo *memo, struct side_state *side, uint32_t at, unsigned question)
{
    const enum cell_kind kind = question % QUESTION_LAST_PASS >> QUESTION_KIND_SHIFT;
    if (visit_find_loop(side, at, kind, (uint8_t)question)) {
        return &side->visit;
    }
    struct visit visit;
    const int margin = walk_through(&visit, &side->machine, at, question, kind);
    const uint64_t number = side->machine.number + at;
    if (margin < NO_MARGIN) {
        *visit_slot(memo, number, far_from_zero(question)) = (struct known_visit){
            visit_key(number, far_from_zero(question) + (unsigned)margin), visit};
    }
    struct known_visit *known = visit_slot(memo, number, question);
    *known = (struct known_visit){visit_key(number, question), visit};
    return &known->visit;
}

const struct visit *visit_work_out(struct visit_memo *memo, struct side_state *side, uint32_t at,
                                   unsigned question)
{
    const uint64_t number = side->machine.number + at;
    const struct known_visit *distant = visit_slot(memo, number, far_from_zero(question));
    const uint64_t margin = distant->key - visit_key(number, far_from_zero(question));
    if ((question & QUESTION_FAR_FROM_ZERO) != 0 ||
        margin > (unsigned)distance_from_zero(question)) {
        return work_out_afresh(memo, side, at, question);
    }
    struct known_visit *known = visit_slot(memo, number, question);
    *known = (struct known_visit){visit_key(number, question), distant->visit};
    return &known->visit;
}

void visit_play_ops(struct charge_state *state, struct side_state *side, uint32_t cycle)
{
    const struct machine *machine = &side->machine;
    uint32_t at = side->place.op;
    unsigned value = (uint8_t)(state->tape[side->place.cell] * side->plus);
    for (uint32_t rest = cycle - side->place.cycle; rest > 0;) {
        machine_settle(machine, &at);
        const struct op op = machine->ops[at];
        if (can_loop(op, value)) {
            const struct warrior_loop *loop = loop_memo_warrior(machine, at);
            struct counter *counter = &machine->counters[loop->level];
            const uint32_t left = warrior_loop_left(loop, *counter);
            const uint32_t cycles =
                cell_loop_cycles(&loop->alone, CELL_PLAIN, value, least(rest, left));
            at = warrior_loop_run(loop, counter, cycles, left);
            value = (uint8_t)(value + cell_loop_change(&loop->alone, cycles));
            rest -= cycles;
        } else {
            at = op_next(op, at, value);
            value = (uint8_t)(value + (unsigned)op_change(op));
            rest--;
        }
    }
    state->tape[side->place.cell] = (uint8_t)(value * side->plus);
    side->place.op = at;
    side->place.cycle = cycle;
}
