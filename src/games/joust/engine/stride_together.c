/* Two spins on one cell add up to one spin, whose period is a multiple of both. So one walk through
 * that period finds the first cycle, however far off, that starts on 0 and is a hazard. */
#include "games/joust/engine/stride.h"

static uint32_t common_period(const struct spin *a, const struct spin *b)
{
    const struct spin *longer = a->period > b->period ? a : b;
    const struct spin *shorter = a->period > b->period ? b : a;
    uint32_t period = longer->period;
    while (spin_passes(shorter, period) * shorter->period != period) {
        period += longer->period;
    }
    return period;
}

static uint32_t quiet_cycles(const struct duel *duel, struct spinner left, struct spinner right)
{
    const struct spin *a = left.spin;
    const struct spin *b = right.spin;
    const uint32_t period = common_period(a, b);
    const struct drift drift =
        drift_make(spin_passes(a, period) * a->drift.step +
                   spin_passes(b, period) * b->drift.step * duel->right.plus);

    const enum spin_ground ground = duel_ground(duel, duel->left.place.cell);
    unsigned value = duel->tape[duel->left.place.cell];
    uint32_t quiet = least(least(left.cycles_left, right.cycles_left), duel->limit - duel->cycle);
    uint32_t p = left.phase;
    uint32_t q = right.phase;
    for (uint32_t cycle = 0; cycle < period && cycle < quiet; cycle++) {
        const unsigned change =
            (unsigned)a->changes[p] + (unsigned)b->changes[q] * duel->right.plus;
        const bool tests = ((a->tests >> p | b->tests >> q) & 1) != 0;
        if (spin_is_hazard(ground, tests, change == 0)) {
            quiet = least(quiet, cycle + period * drift_steps_to_zero(drift, value));
        }
        value += change;
        p = p + 1 < a->period ? p + 1 : 0;
        q = q + 1 < b->period ? q + 1 : 0;
    }
    return quiet;
}

bool stride_together(struct duel *duel)
{
    uint8_t *value = &duel->tape[duel->left.place.cell];
    if (rider_leaves_spin(&duel->left, duel->left.place, *value) ||
        rider_leaves_spin(&duel->right, duel->right.place, *value)) {
        return false;
    }
    const struct spinner left = rider_spinner(&duel->left, duel->left.place);
    const struct spinner right = rider_spinner(&duel->right, duel->right.place);
    const uint32_t cycles = quiet_cycles(duel, left, right);
    *value = (uint8_t)(*value + rider_spin(&duel->left, &duel->left.place, left, cycles) +
                       rider_spin(&duel->right, &duel->right.place, right, cycles));
    duel->cycle += cycles;
    return cycles > 0;
}
