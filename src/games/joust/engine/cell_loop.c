#include "games/joust/engine/cell_loop.h"

#include "core/base/memory.h"

#include <assert.h>

/* From its lowest bit up, a rhythm is a spare bit, RHYTHM_SWAPPED, a beat for each instruction, and
 * a 1. */
enum { RHYTHM_BEATS_SHIFT = 2 };
enum beat { BEAT_WAIT, BEAT_PLUS, BEAT_TEST, BEAT_MINUS };
enum { BEAT_BITS = 2, BEAT_MASK = 3 };
enum { RHYTHM_OF_NOBODY = (1 << BEAT_BITS | BEAT_WAIT) << RHYTHM_BEATS_SHIFT };

static_assert(RHYTHM_BEATS_SHIFT + BEAT_BITS * PROGRAM_MAX_LOOP < 64, "a rhythm is one word");

struct loop_memo loop_memo_make(void)
{
    const size_t count = 1 << LOOP_MEMO_BITS;
    return (struct loop_memo){{memory_new(count, sizeof(struct warrior_loop)),
                               memory_new(count, sizeof(struct warrior_loop))},
                              memory_new(count, sizeof(struct joint_loop))};
}

void loop_memo_free(struct loop_memo *memo)
{
    free(memo->warriors[JOUST_LEFT]);
    free(memo->warriors[JOUST_RIGHT]);
    free(memo->joints);
}

static struct drift drift_make(uint8_t step)
{
    const unsigned twos = lowest_bit(step | (UINT8_MAX + 1U));
    const unsigned odd = (step | (UINT8_MAX + 1U)) >> twos;
    /* Newton's iteration: an odd number is its own inverse to 3 bits, and a round doubles those. */
    unsigned inverse = odd * (2 - odd * odd);
    inverse *= 2 - odd * inverse;
    return (struct drift){step, (uint8_t)twos, (uint8_t)-inverse};
}

/* Each goes round its own beats, until both come to their ends at once. */
static inline void make(struct cell_loop *loop, uint64_t left, uint64_t right)
{
    static const int8_t changes[] = {[BEAT_PLUS] = 1, [BEAT_MINUS] = -1};
    const int plus = (right & RHYTHM_SWAPPED) != 0 ? -1 : 1;
    uint64_t a = 1;
    uint64_t b = 1;
    uint64_t tests = 0;
    uint64_t rests = 0;
    uint32_t cycle = 0;
    uint8_t sum = 0;
    do {
        a = a > 1 ? a : left >> RHYTHM_BEATS_SHIFT;
        b = b > 1 ? b : right >> RHYTHM_BEATS_SHIFT;
        const int change = changes[a & BEAT_MASK] + changes[b & BEAT_MASK] * plus;
        tests |= (uint64_t)((a & BEAT_MASK) == BEAT_TEST || (b & BEAT_MASK) == BEAT_TEST) << cycle;
        rests |= (uint64_t)(change == 0) << cycle;
        loop->sums[cycle++] = sum;
        sum = (uint8_t)(sum + change);
        a >>= BEAT_BITS;
        b >>= BEAT_BITS;
    } while ((a | b) > 1 && cycle < CELL_LOOP_MAX_PERIOD);
    /* It cannot simply go on through a cycle that starts at 0 if a test sees that, if the cycle
     * leaves a flag at 0, or if a classic flag has fallen already. */
    loop->stops[CELL_PLAIN] = tests;
    loop->stops[CELL_MODERN_FLAG] = tests | rests;
    loop->stops[CELL_CLASSIC_FLAG] = (UINT64_C(1) << cycle) - 1;
    loop->period = (struct period){cycle, (UINT32_C(1) << 31) / cycle + 1};
    loop->span = (a | b) > 1 ? cycle : CELL_LOOP_NEVER;
    loop->drift = drift_make(sum);
}

void joint_loop_make(struct joint_loop *loop, uint64_t left, uint64_t right)
{
    loop->rhythms[JOUST_LEFT] = left;
    loop->rhythms[JOUST_RIGHT] = right;
    make(&loop->both, left, right);
}

void warrior_loop_make(struct warrior_loop *loop, const struct machine *machine, uint32_t at)
{
    static const uint8_t beats[OP_END + 1] = {[OP_PLUS] = BEAT_PLUS,
                                              [OP_MINUS] = BEAT_MINUS,
                                              [OP_OPEN] = BEAT_TEST,
                                              [OP_CLOSE] = BEAT_TEST};
    const struct op *ops = machine->ops;
    uint32_t end = at;
    while (op_kind(ops[end]) < OP_CLOSE) {
        end++;
    }
    if (op_kind(ops[end]) == OP_NEXT_PASS) {
        const struct repeat *repeat = machine_repeat(machine, end);
        loop->first = repeat->start + 1;
        loop->stride = (int32_t)(end - loop->first) * repeat->step;
        loop->step = repeat->step;
        loop->reach = repeat->last * loop->stride + (int32_t)(end - at);
        loop->level = repeat->level;
    } else {
        loop->first = op_operand(ops[end++]);
        loop->stride = 0;
        loop->reach = INT32_MAX;
        loop->level = 0;
    }
    loop->number = machine->number + at;
    loop->phase = at - loop->first;
    uint64_t rhythm = 1;
    uint32_t op = at;
    do {
        op = (op > loop->first ? op : end) - 1;
        rhythm = rhythm << BEAT_BITS | beats[op_kind(ops[op])];
    } while (op != at);
    loop->rhythm = rhythm << RHYTHM_BEATS_SHIFT;
    make(&loop->alone, loop->rhythm, RHYTHM_OF_NOBODY);
}
