/* This is no shortcut: it is the stepper's cycle, on the referee's state. */
#include "games/joust/engine/scuffle.h"

/* What an instruction adds to the cell's number, going forward. */
static inline int op_move(struct op op)
{
    static const int8_t moves[1 << OP_KIND_BITS] = {[OP_ADVANCE] = 1, [OP_RETREAT] = -1};
    return moves[op_kind(op)];
}

/* Passes through the ops that take no cycle. Returns false at a repeat of moves. */
static inline bool settle(const struct side_state *side, struct place *place)
{
    return machine_settle(&side->machine, &place->op) || op_is_move(side->machine.ops[place->op]);
}

/* Finishes a warrior's cycle, once both have written. */
static inline void finish(struct charge_state *state, struct place *place, struct op op,
                          unsigned before, int to)
{
    const enum cell_kind kind = state->kinds[place->cell];
    if (kind != CELL_PLAIN || op_is_test(op)) {
        state->tested[place->cell] = FOR_BOTH;
        if (flag_falls(kind, before, state->tape[place->cell])) {
            charge_fell_flag(state, place->cell, place->cycle + 1);
        }
    }
    *place = (struct place){op_stays(op) ? op_next(op, place->op, before) : place->op + 1, to,
                            place->cycle + 1};
}

bool scuffle_play(struct scuffle *scuffle, struct charge_state *state)
{
    struct side_state *left = &state->sides[JOUST_LEFT];
    struct side_state *right = &state->sides[JOUST_RIGHT];
    struct place a = left->place;
    struct place b = right->place;
    uint32_t until = a.cycle + SCUFFLE_CYCLES; /* Unless they meet or part before. */
    while (settle(left, &a) && settle(right, &b)) {
        const struct op x = left->machine.ops[a.op];
        const struct op y = right->machine.ops[b.op];
        const int a_to = a.cell + op_move(x);
        const int b_to = b.cell - op_move(y);
        if ((unsigned)a_to > (unsigned)state->last_cell ||
            (unsigned)b_to > (unsigned)state->last_cell) {
            break;
        }
        const unsigned a_before = state->tape[a.cell];
        const unsigned b_before = state->tape[b.cell];
        const bool shared = a.cell == b.cell;
        state->tape[a.cell] += (uint8_t)op_change(x);
        state->tape[b.cell] += (uint8_t)((unsigned)op_change(y) * right->plus);
        finish(state, &a, x, a_before, a_to);
        finish(state, &b, y, b_before, b_to);
        if (shared != (a.cell == b.cell)) {
            until = a.cycle + SCUFFLE_CYCLES;
        }
        if (a.cycle == until || a.cycle >= state->pause ||
            (a.op == left->watch && b.op == right->watch)) {
            break;
        }
    }
    const bool played = a.cycle > left->place.cycle;
    scuffle->last_parting = a.cycle;
    left->place = a;
    right->place = b;
    return played;
}
