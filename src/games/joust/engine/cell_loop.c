#include "games/joust/engine/cell_loop.h"

struct cell_loop cell_loop_make(const struct op *ops, uint32_t period, bool counted)
{
    struct cell_loop loop = {.reciprocal = (UINT64_C(1) << 32) / period + 1,
                             .period = (uint8_t)period,
                             .counted = counted};
    unsigned sum = 0;
    for (uint32_t phase = 0; phase < 2 * period; phase++) {
        const struct op op = ops[phase < period ? phase : phase - period];
        for (enum cell_kind kind = 0; kind < CELL_KIND_COUNT; kind++) {
            const bool stops = cell_loop_stops_on_zero(kind, op_is_test(op), op_change(op) == 0);
            loop.stops[kind] |= (uint64_t)stops << phase;
        }
        loop.sums[phase] = (uint8_t)sum;
        sum += (unsigned)op_change(op);
    }
    loop.drift = drift_make(loop.sums[period]);
    return loop;
}
