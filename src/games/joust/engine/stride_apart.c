/* A spinning warrior, the anchor, touches only its own cell. Until the other steps onto that cell,
 * neither can affect the other, so the other rides on alone, with strides of its own, and the
 * anchor then catches up in one. */
#include "games/joust/engine/stride.h"

/* For how many cycles a warrior alone on its cell keeps to its spin: until its count runs out, or
 * the cell is 0 before a hazard. In the kettle we follow the negated value, which is 0 at the same
 * times. */
static inline uint32_t quiet_cycles(const struct duel *duel, const struct rider *rider, int cell,
                                    struct spinner spinner)
{
    const struct spin *spin = spinner.spin;
    const struct spin_hazards *hazards = &spin->hazards[duel_ground(duel, cell)];
    const unsigned base = duel->tape[cell] * rider->plus - spin->sums[spinner.phase];
    uint32_t quiet = spinner.cycles_left;
    for (uint32_t i = 0; i < hazards->count; i++) {
        const uint32_t phase = hazards->phases[i];
        const uint32_t gone = phase < spinner.phase; /* In this pass. */
        const unsigned value = base + spin->sums[phase] + gone * spin->drift.step;
        const uint32_t passes = gone + drift_steps_to_zero(spin->drift, value);
        quiet = least(quiet, passes * spin->period + phase - spinner.phase);
    }
    return quiet;
}

/* Executes a move and, if it is the whole of a repeat, as many more as the repeat and the budget
 * have left, up to the one that leaves the range. Moves read and write nothing. */
static inline uint32_t gallop(const struct rider *rider, struct place *place, struct range range,
                              uint32_t budget)
{
    const struct op *ops = &rider->program.ops[place->op];
    const int direction = op_kind(ops[0]) == OP_ADVANCE ? rider->forward : -rider->forward;
    uint32_t moves = 1;
    if (op_kind(ops[1]) == OP_NEXT_PASS && op_kind(ops[-1]) == OP_REPEAT) {
        const struct repeat *repeat = &rider->program.repeats[op_operand(ops[1])];
        struct counter *counter = &rider->counters[repeat->level];
        const int room = direction > 0 ? range.high - place->cell : place->cell - range.low;
        moves += least(least(counter_passes_left(counter, repeat), (uint32_t)room), budget - 1);
        counter_pass(counter, repeat, moves - 1);
    }
    place->cell += direction * (int)moves;
    place->op = rider_settle(rider, place->op + 1);
    return moves;
}

/* Plays one warrior for at least a cycle and at most `budget`, until it leaves the range or a flag
 * at 0. Returns how many cycles that was. */
static uint32_t ride_alone(struct duel *duel, struct rider *rider, struct range range,
                           uint32_t budget)
{
    struct place place = rider->place;
    const uint32_t pause = least(budget, duel->pause - duel->cycle);
    uint32_t cycles = 0;
    do {
        uint8_t *value = &duel->tape[place.cell];
        const unsigned kind = op_kind(rider->program.ops[place.op]);
        if (kind == OP_ADVANCE || kind == OP_RETREAT) {
            cycles += gallop(rider, &place, range, budget - cycles);
            if (!range_holds(range, place.cell)) {
                break;
            }
            continue;
        }
        uint32_t quiet = 0;
        if (rider_spins(rider, place) && !rider_leaves_spin(rider, place, *value)) {
            const struct spinner spinner = rider_spinner(rider, place);
            quiet = least(quiet_cycles(duel, rider, place.cell, spinner), budget - cycles);
            *value = (uint8_t)(*value + rider_spin(rider, &place, spinner, quiet));
            cycles += quiet;
        }
        if (quiet == 0) {
            *value = (uint8_t)(*value + rider_execute(rider, &place, *value));
            cycles++;
        }
        if (*value == 0 && duel_is_flag(duel, place.cell)) {
            break;
        }
    } while (cycles < pause && place.op != rider->watch);
    rider->place = place;
    return cycles;
}

/* A warrior's range, as far as the cell that the other is on. */
static struct range range_short_of(const struct rider *rider, int cell)
{
    const struct range range = rider->range;
    return rider->place.cell < cell ? (struct range){range.low, int_min(range.high, cell - 1)}
                                    : (struct range){int_max(range.low, cell + 1), range.high};
}

/* If both spin, the one that goes on for longer is the anchor. */
bool stride_apart(struct duel *duel)
{
    const bool left_spins = rider_spins(&duel->left, duel->left.place);
    struct rider *anchor = left_spins ? &duel->left : &duel->right;
    struct spinner spinner = rider_spinner(anchor, anchor->place);
    uint32_t quiet = quiet_cycles(duel, anchor, anchor->place.cell, spinner);
    if (left_spins && rider_spins(&duel->right, duel->right.place)) {
        const struct spinner right = rider_spinner(&duel->right, duel->right.place);
        const uint32_t right_quiet =
            quiet_cycles(duel, &duel->right, duel->right.place.cell, right);
        if (right_quiet > quiet) {
            anchor = &duel->right;
            spinner = right;
            quiet = right_quiet;
        }
    }
    if (quiet == 0) {
        return false;
    }
    struct rider *other = anchor == &duel->left ? &duel->right : &duel->left;
    const uint32_t cycles = ride_alone(duel, other, range_short_of(other, anchor->place.cell),
                                       least(quiet, duel->limit - duel->cycle));
    uint8_t *value = &duel->tape[anchor->place.cell];
    *value = (uint8_t)(*value + rider_spin(anchor, &anchor->place, spinner, cycles));
    duel->cycle += cycles;
    return true;
}
