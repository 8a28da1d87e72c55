/* A warrior that is d cells away, and will not move before cycle t, cannot touch this one's cell
 * before cycle t + d. Up to that horizon this one plays alone, and takes whole runs and loops at a
 * time. When the next of those would pass the horizon it waits, but promises to stay where it is
 * for that long, which moves the other's horizon on. */
#include "games/joust/engine/charge_state.h"

#include <stdlib.h>

/* One warrior's turn. */
struct turn {
    struct place place;
    uint32_t horizon;
    uint32_t needed; /* The cycles of a shortcut that did not fit before the horizon. */
    uint32_t watch;
    bool paused;
};

/* On one cell the other may be anywhere in a loop that it has yet to play, so its promise is void.
 */
static inline uint32_t find_horizon(const struct charge_state *state,
                                    const struct side_state *other, int cell)
{
    const uint32_t distance = (uint32_t)abs(cell - other->place.cell);
    return least(distance > 0 ? other->stays_until + distance : other->place.cycle, state->end);
}

/* For how many cycles a warrior alone on its cell keeps to its loop. In the kettle we follow the
 * negated value, which is 0 at the same times. */
static inline uint32_t cycles_in_loop(struct loop_place in, enum cell_kind kind, unsigned value)
{
    const struct cell_loop *loop = in.loop;
    const uint8_t *sums = loop->sums + in.phase;
    uint32_t cycles = in.cycles_left;
    uint64_t stops = loop->stops[kind] >> in.phase & ((UINT64_C(1) << loop->period) - 1);
    for (; stops != 0 && lowest_bit(stops) < cycles; stops &= stops - 1) {
        const uint32_t ahead = lowest_bit(stops);
        const uint32_t passes = drift_steps_to_zero(loop->drift, value + sums[ahead] - sums[0]);
        cycles = least(cycles, ahead + passes * loop->period);
    }
    return cycles;
}

/* The functions that return a bool say whether take_shortcuts can go on. */

static inline bool fits(struct turn *turn, uint32_t cycles)
{
    if (turn->place.cycle + cycles > turn->horizon) {
        turn->needed = cycles;
        return false;
    }
    return true;
}

static inline bool add(struct turn *turn, uint8_t *value, unsigned change, uint32_t cycles,
                       uint32_t ops)
{
    if (!fits(turn, cycles)) {
        return false;
    }
    *value = (uint8_t)(*value + change);
    turn->place.cycle += cycles;
    turn->place.op += ops;
    return true;
}

/* Every repetition goes through a jump back, so only those look for a checkpoint. */
static inline bool jump_back(const struct charge_state *state, struct turn *turn, uint32_t to)
{
    turn->place.op = to;
    turn->paused = to == turn->watch || turn->place.cycle >= state->pause;
    return !turn->paused;
}

static inline bool test(struct charge_state *state, const struct side_state *self,
                        struct turn *turn, bool open)
{
    const bool zero = state->tape[turn->place.cell] == 0;
    const uint32_t at = turn->place.op++;
    state->tested[turn->place.cell] = true;
    turn->place.cycle++;
    if (open && zero) {
        turn->place.op = op_operand(self->ops[at]);
    }
    return open || zero || jump_back(state, turn, op_operand(self->ops[at]));
}

static inline bool next_pass(const struct charge_state *state, const struct side_state *self,
                             struct turn *turn)
{
    const uint32_t next = side_next_pass(self, turn->place.op);
    return next == ++turn->place.op || jump_back(state, turn, next);
}

/* On 0, every ] that is left in the repeat falls through. */
static inline bool repeated_close(struct charge_state *state, const struct side_state *self,
                                  struct turn *turn)
{
    uint8_t *value = &state->tape[turn->place.cell];
    if (*value != 0) {
        return test(state, self, turn, false);
    }
    state->tested[turn->place.cell] = true;
    return add(turn, value, 0, 1 + side_passes_left(self, side_repeat(self, turn->place.op + 1)),
               2);
}

static inline bool move(struct charge_state *state, struct side_state *self,
                        const struct side_state *other, struct turn *turn,
                        const struct shortcut *run)
{
    if (!side_move(state, self, &turn->place, run)) {
        turn->horizon = 0;
        return false;
    }
    turn->horizon = find_horizon(state, other, turn->place.cell);
    return !charge_is_flag(state, turn->place.cell);
}

static inline bool clear(struct charge_state *state, const struct side_state *self,
                         struct turn *turn, const struct shortcut *shortcut)
{
    const struct cell_loop *loop = &self->shortcuts.loops[shortcut->loop];
    uint8_t *value = &state->tape[turn->place.cell];
    const unsigned passes = ((0U - *value * self->plus) * loop->drift.inverse - 1) % 256 + 1;
    state->tested[turn->place.cell] = true;
    return add(turn, value, 0U - *value, passes * loop->period, loop->period);
}

static inline bool run_loop(struct charge_state *state, const struct side_state *self,
                            struct turn *turn, const struct shortcut *shortcut)
{
    uint8_t *value = &state->tape[turn->place.cell];
    if (shortcut->kind == SHORTCUT_LOOP_TEST && *value == 0) {
        return test(state, self, turn, op_kind(self->ops[turn->place.op]) == OP_OPEN);
    }
    const struct loop_place in = side_loop_place(self, turn->place.op, shortcut);
    const uint32_t cycles = cycles_in_loop(in, CELL_PLAIN, *value * self->plus);
    if (!fits(turn, cycles)) {
        return false;
    }
    state->tested[turn->place.cell] |= in.loop->stops[CELL_PLAIN] != 0;
    *value = (uint8_t)(*value + side_run_loop(self, &turn->place, in, cycles));
    return true;
}

static inline bool take_shortcut(struct charge_state *state, struct side_state *self,
                                 const struct side_state *other, struct turn *turn)
{
    const struct shortcut *shortcut = &self->shortcuts.of_ops[turn->place.op];
    uint8_t *value = &state->tape[turn->place.cell];
    switch ((enum shortcut_kind)shortcut->kind) {
    case SHORTCUT_WRITES:
    case SHORTCUT_REPEATED_WRITES:
        return add(turn, value, (unsigned)shortcut->change * self->plus, shortcut->cycles,
                   shortcut->ops);
    case SHORTCUT_REPEAT:
        do {
            turn->place.op = side_start_repeat(self, turn->place.op);
        } while ((++shortcut)->kind == SHORTCUT_REPEAT);
        return true;
    case SHORTCUT_NEXT_PASS:
        return next_pass(state, self, turn);
    case SHORTCUT_OPEN:
        return test(state, self, turn, true);
    case SHORTCUT_CLOSE:
        return test(state, self, turn, false);
    case SHORTCUT_REPEATED_CLOSE:
        return repeated_close(state, self, turn);
    case SHORTCUT_MOVES:
        return move(state, self, other, turn, shortcut);
    case SHORTCUT_CLEAR:
        return clear(state, self, turn, shortcut);
    default:
        return run_loop(state, self, turn, shortcut);
    }
}

/* A horizon that the other's turn cannot move: the end, or its arrival on this very cell. */
static inline bool is_final(const struct charge_state *state, const struct side_state *other,
                            const struct turn *turn)
{
    return turn->horizon == state->end || turn->place.cell == other->place.cell;
}

/* Plays one instruction, or as much of a loop as it can. This is the way on a flag, and on the last
 * stretch before a final horizon. Returns false if the warrior has to wait. */
static inline bool step_carefully(struct charge_state *state, struct side_state *self,
                                  const struct side_state *other, struct turn *turn)
{
    const struct shortcut *shortcut = side_settle(self, &turn->place);
    const int cell = turn->place.cell;
    const uint32_t cycle = turn->place.cycle;
    const enum cell_kind kind = charge_cell_kind(state, cell);
    const unsigned value = state->tape[cell];
    if (shortcut->kind == SHORTCUT_MOVES) {
        move(state, self, other, turn, shortcut);
        if (value == 0 && kind != CELL_PLAIN && !state->opening_ended) {
            charge_fell_flag(state, cell, cycle + 1);
            turn->horizon = 0;
        }
        return true;
    }
    uint32_t cycles = 0;
    unsigned change = 0;
    if (shortcut_is_in_loop(shortcut)) {
        const struct loop_place in = side_loop_place(self, turn->place.op, shortcut);
        cycles = cycles_in_loop(in, kind, value * self->plus);
        if (!is_final(state, other, turn) && !fits(turn, cycles)) {
            return false;
        }
        change = side_run_loop(self, &turn->place, in, least(cycles, turn->horizon - cycle));
    }
    if (cycles == 0) {
        change = side_execute(self, &turn->place, value);
    }
    state->tested[cell] = true;
    state->tape[cell] = (uint8_t)(value + change);
    if (flag_falls(kind, value | cycles, state->tape[cell])) {
        charge_fell_flag(state, cell, turn->place.cycle);
        turn->horizon = 0;
    }
    return true;
}

bool run_alone(struct charge_state *state, struct side_state *self, const struct side_state *other)
{
    struct turn turn = {.place = self->place,
                        .horizon = find_horizon(state, other, self->place.cell),
                        .watch = other->place.op == other->watch ? self->watch : CHARGE_NO_OP};
    while (turn.place.cycle < turn.horizon && !turn.paused) {
        if (!charge_is_flag(state, turn.place.cell)) {
            while (take_shortcut(state, self, other, &turn) && turn.place.cycle < turn.horizon) {
            }
            if (turn.needed == 0) {
                continue;
            }
            if (!is_final(state, other, &turn)) {
                break;
            }
            turn.needed = 0;
        }
        if (!step_carefully(state, self, other, &turn)) {
            break;
        }
        turn.paused = turn.place.op == turn.watch || turn.place.cycle >= state->pause;
    }
    self->place = turn.place;
    self->stays_until = turn.place.cycle + turn.needed;
    return turn.paused;
}
