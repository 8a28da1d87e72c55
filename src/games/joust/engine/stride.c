#include "games/joust/engine/stride.h"

/* A warrior in a spin, as it stands now. */
struct spinner {
    const struct spin *spin;
    uint32_t phase;
    const struct repeat *repeat; /* NULL unless the spin is counted. */
    uint32_t cycles_left;        /* Until its count runs out. */
};

static inline uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline struct spinner spinner_of(const struct rider *rider)
{
    const unsigned mark = rider->marks[rider->at];
    struct spinner spinner = {&rider->spins[mark / SPIN_MAX_PERIOD], mark % SPIN_MAX_PERIOD, NULL,
                              SPIN_NEVER};
    if (spinner.spin->counted) {
        const uint32_t rest_of_pass = spinner.spin->period - spinner.phase;
        spinner.repeat = &rider->repeats[rider->ops[rider->at + rest_of_pass].operand];
        spinner.cycles_left =
            rest_of_pass +
            spinner.spin->period *
                counter_passes_left(&rider->counters[spinner.repeat->level], spinner.repeat);
    }
    return spinner;
}

/* Moves the warrior on by some cycles of its spin, and returns what they add to its cell. */
static inline unsigned spin_for(struct rider *rider, struct spinner spinner, uint32_t cycles)
{
    const struct spin *spin = spinner.spin;
    const bool finishes = cycles == spinner.cycles_left;
    const uint32_t place = spinner.phase + cycles;
    const uint32_t passes = (uint32_t)(place * spin->reciprocal >> 32);
    const uint32_t phase = place - passes * spin->period;
    if (finishes) {
        rider->at = rider_settle(rider, spinner.repeat->end + 1);
    } else {
        rider->at += phase - spinner.phase;
        if (spinner.repeat != NULL) {
            counter_pass(&rider->counters[spinner.repeat->level], spinner.repeat, passes);
        }
    }
    return (passes * spin->drift.step + spin->sums[phase] - spin->sums[spinner.phase]) * rider->plus;
}

/* For how many cycles a warrior alone on its cell keeps to its spin with no flag falling.
 *
 * Each way for that to end is the cell being 0 at some phase: before a test; on a flag, before an
 * instruction that leaves it so; or under the sudden rule, after any. In the kettle we follow the
 * negated cell, which is 0 at the same times. */
static inline uint32_t quiet_alone(const struct duel *duel, const struct rider *rider,
                                   struct spinner spinner)
{
    const struct spin *spin = spinner.spin;
    uint32_t hazards = spin->tests;
    uint32_t early = 0;
    if (duel_is_flag(duel, rider->cell)) {
        hazards = duel->sudden ? UINT32_MAX >> (32 - spin->period) : spin->rests;
        early = duel->sudden;
    }
    const unsigned base = duel->tape[rider->cell] * rider->plus - spin->sums[spinner.phase];
    uint32_t quiet = spinner.cycles_left;
    for (; hazards != 0; hazards &= hazards - 1) {
        const uint32_t phase = (uint32_t)__builtin_ctz(hazards);
        const uint32_t behind = phase < spinner.phase;
        const uint32_t passes =
            behind +
            drift_steps_to_zero(spin->drift, base + spin->sums[phase] + behind * spin->drift.step);
        quiet = least(quiet, passes * spin->period + phase - spinner.phase - early);
    }
    return quiet;
}

/* Plays one warrior by itself for at most `budget` cycles, in which the other stays on `taken`.
 * Until it steps onto that cell, nothing that either does can reach the other. */
static uint32_t ride_alone(struct duel *duel, struct rider *original, int taken, uint32_t budget)
{
    struct rider rider = *original;
    const uint32_t pause = least(budget, duel->checkpoint_due - duel->cycle);
    uint32_t cycles = 0;
    do {
        const int cell = rider.cell;
        uint32_t quiet = 0;
        if (rider.marks[rider.at] != 0) {
            const struct spinner spinner = spinner_of(&rider);
            quiet = least(quiet_alone(duel, &rider, spinner), budget - cycles);
            if (quiet > 0) {
                duel->tape[cell] = (uint8_t)(duel->tape[cell] + spin_for(&rider, spinner, quiet));
                cycles += quiet;
            }
        }
        if (quiet == 0) {
            duel->tape[cell] = (uint8_t)(duel->tape[cell] + rider_execute(&rider, duel->tape[cell]));
            cycles++;
            if (rider.cell == taken || !duel_on_tape(duel, rider.cell)) {
                break;
            }
        }
        if (duel->tape[cell] == 0 && duel_is_flag(duel, cell)) {
            break;
        }
    } while (cycles < pause && rider.at != rider.watch);
    original->at = rider.at;
    original->cell = rider.cell;
    return cycles;
}

static uint32_t stride_apart(struct duel *duel)
{
    struct rider *anchor = &duel->riders[JOUST_LEFT];
    struct rider *other = &duel->riders[JOUST_RIGHT];
    struct spinner spinner = {0};
    uint32_t quiet = 0;
    if (anchor->marks[anchor->at] != 0) {
        spinner = spinner_of(anchor);
        quiet = quiet_alone(duel, anchor, spinner);
    }
    if (other->marks[other->at] != 0) {
        const struct spinner s2 = spinner_of(other);
        const uint32_t q2 = quiet_alone(duel, other, s2);
        if (q2 > quiet) {
            quiet = q2;
            spinner = s2;
            other = anchor;
            anchor = &duel->riders[JOUST_RIGHT];
        }
    }
    if (quiet == 0) {
        return 0;
    }
    const uint32_t cycles =
        ride_alone(duel, other, anchor->cell, least(quiet, duel->limit - duel->cycle));
    duel->tape[anchor->cell] = (uint8_t)(duel->tape[anchor->cell] + spin_for(anchor, spinner, cycles));
    return cycles;
}

static uint32_t common_period(uint32_t a, uint32_t b)
{
    uint32_t multiple = a;
    while (multiple % b != 0) {
        multiple += a;
    }
    return multiple;
}

/* Two spins on one cell are one spin, whose period is a multiple of both. */
static uint32_t stride_together(struct duel *duel)
{
    struct rider *left = &duel->riders[JOUST_LEFT];
    struct rider *right = &duel->riders[JOUST_RIGHT];
    const struct spinner a = spinner_of(left);
    const struct spinner b = spinner_of(right);
    const uint32_t period = common_period(a.spin->period, b.spin->period);
    const struct drift drift =
        drift_make((uint8_t)(period / a.spin->period * a.spin->drift.step +
                             period / b.spin->period * b.spin->drift.step * right->plus));
    const bool flag = duel_is_flag(duel, left->cell);
    uint32_t quiet = least(least(a.cycles_left, b.cycles_left), duel->limit - duel->cycle);
    unsigned value = duel->tape[left->cell];
    for (uint32_t i = 0, p = a.phase, q = b.phase; i < period && i < quiet; i++) {
        const uint8_t change = (uint8_t)((unsigned)(a.spin->sums[p + 1] - a.spin->sums[p]) +
                                         (unsigned)(b.spin->sums[q + 1] - b.spin->sums[q]) * right->plus);
        if (flag && duel->sudden) {
            quiet = least(quiet, drift_steps_to_zero(drift, value + change) * period + i);
        } else if (((a.spin->tests >> p | b.spin->tests >> q) & 1) != 0 || (flag && change == 0)) {
            quiet = least(quiet, drift_steps_to_zero(drift, value) * period + i);
        }
        value += change;
        p = p + 1 == a.spin->period ? 0 : p + 1;
        q = q + 1 == b.spin->period ? 0 : q + 1;
    }
    if (quiet > 0) {
        duel->tape[left->cell] = (uint8_t)(duel->tape[left->cell] + spin_for(left, a, quiet) +
                                           spin_for(right, b, quiet));
    }
    return quiet;
}

bool stride_take(struct duel *duel)
{
    const bool together = duel->riders[JOUST_LEFT].cell == duel->riders[JOUST_RIGHT].cell;
    const uint32_t cycles = together ? stride_together(duel) : stride_apart(duel);
    duel->cycle += cycles;
    return cycles > 0;
}
