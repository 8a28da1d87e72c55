#include "games/joust/engine/referee.h"

#include "games/joust/engine/stepper.h"

#include <assert.h>
#include <string.h>

struct referee_verdict referee_charge(const struct warrior *left, const struct warrior *right,
                                      struct joust_charge charge)
{
    struct stepper stepper;
    stepper_start(&stepper, left, right, charge);
    stepper_run(&stepper, UINT32_MAX);
    struct referee_verdict verdict = {.winner = stepper.winner, .cycles = stepper.cycle};
    memcpy(verdict.tape, stepper.tape, sizeof verdict.tape);
    return verdict;
}

struct joust_result referee_match(const struct warrior *left, const struct warrior *right,
                                  const struct joust_plan *plan, const atomic_bool *stop)
{
    assert(warrior_rules(left) == plan->rules);
    struct joust_result result = {0};
    for (int i = 0; i < plan->count && (stop == NULL || !atomic_load(stop)); i++) {
        joust_result_record(&result, i, referee_charge(left, right, plan->charges[i]).winner);
    }
    return result;
}
