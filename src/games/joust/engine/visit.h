/* What a warrior does on a cell that it has to itself, worked out once and then looked up. */
#ifndef GAMES_JOUST_ENGINE_VISIT_H
#define GAMES_JOUST_ENGINE_VISIT_H

#include "games/joust/engine/cell_loop.h"

enum { VISIT_MEMO_SIZE = 1 << 13 }; /* More save work, but wait longer for memory. */

/* A question is a cell's value, and above it the cell's kind and these. */
enum {
    QUESTION_KIND_SHIFT = 8,
    QUESTION_FAR_FROM_ZERO = CELL_KIND_COUNT << QUESTION_KIND_SHIFT, /* In place of a kind. */
    QUESTION_LAST_PASS = 1 << 10,
    KEYS_FOR_AN_OP = 3129, /* More than there are questions, and a number that scatters ops. */
};

/* The visits that have been asked for lately, of any warriors. A zeroed one is empty. */
struct visit_memo {
    struct known_visit {
        uint64_t key;
        struct visit visit;
    } visits[VISIT_MEMO_SIZE];
};

/* For a question that is not in the memo. */
const struct visit *visit_work_out(struct visit_memo *memo, struct side_state *side, uint32_t at,
                                   unsigned question);

/* Plays a warrior's visit as far as that cycle, which must not be beyond its stay. */
void visit_play_ops(struct charge_state *state, struct side_state *side, uint32_t cycle);

/* The processor waits for this at every visit, so one product serves as both key and hash. */
static inline uint64_t visit_key(uint64_t op_number, unsigned question)
{
    return op_number * KEYS_FOR_AN_OP + question;
}

static inline struct known_visit *visit_slot(struct visit_memo *memo, uint64_t op_number,
                                             unsigned question)
{
    return &memo->visits[visit_key(op_number, question) % VISIT_MEMO_SIZE];
}

static inline const struct visit *visit_recall(struct visit_memo *memo, struct side_state *side,
                                               uint32_t at, unsigned question)
{
    const uint64_t number = side->machine.number + at;
    const struct known_visit *known = visit_slot(memo, number, question);
    return known->key == visit_key(number, question) ? &known->visit
                                                     : visit_work_out(memo, side, at, question);
}

/* The visit that a warrior would make from that place. It is good until the next is asked for. In
 * the kettle we follow the negated value, which is 0 at the same times. */
static inline const struct visit *visit_find(struct visit_memo *memo,
                                             const struct charge_state *state,
                                             struct side_state *side, struct place place,
                                             unsigned plus)
{
    const unsigned question = (unsigned)state->kinds[place.cell] << QUESTION_KIND_SHIFT |
                              (uint8_t)(state->tape[place.cell] * plus);
    const struct visit *visit = visit_recall(memo, side, place.op, question);
    if (visit->pass_step != 0 &&
        side->machine.counters[visit->pass_level].value == visit->pass_last) {
        return visit_recall(memo, side, place.op, question | QUESTION_LAST_PASS);
    }
    return visit;
}

/* Gives a warrior the visit that it would make from where it is. */
static inline void visit_foresee(struct visit_memo *memo, const struct charge_state *state,
                                 struct side_state *side)
{
    const struct visit *visit = visit_find(memo, state, side, side->place, side->plus);
    side->stays_until = side->place.cycle + visit->cycles;
    side->visit = *visit;
}

/* If a warrior at that op would go round a loop, it makes that its visit and returns true. */
static inline bool visit_find_loop(struct side_state *side, uint32_t at, enum cell_kind kind,
                                   unsigned value)
{
    if (!op_is_in_loop(side->machine.ops[at])) {
        return false;
    }
    const struct warrior_loop *loop = loop_memo_warrior(&side->machine, at);
    uint32_t cycles = cell_loop_cycles(
        &loop->alone, kind, value, warrior_loop_left(loop, side->machine.counters[loop->level]));
    if (kind == CELL_CLASSIC_FLAG && cycles > 0) {
        cycles -= (uint8_t)(value + cell_loop_change(&loop->alone, cycles)) == 0;
    }
    side->visit = (struct visit){.cycles = cycles, .kind = VISIT_IN_LOOP};
    return cycles > 0;
}

/* What visit_play_ops does, for a VISIT_IN_LOOP. */
static inline void visit_play_loop(struct charge_state *state, struct side_state *side,
                                   uint32_t cycle)
{
    const int cell = side->place.cell;
    const struct warrior_loop *loop = loop_memo_warrior(&side->machine, side->place.op);
    struct counter *counter = &side->machine.counters[loop->level];
    const uint32_t cycles = cycle - side->place.cycle;
    side->place.op = warrior_loop_run(loop, counter, cycles, warrior_loop_left(loop, *counter));
    side->place.cycle = cycle;
    state->tape[cell] += (uint8_t)(cell_loop_change(&loop->alone, cycles) * side->plus);
}

#endif
