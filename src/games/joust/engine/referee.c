/* The referee's shortcuts each say in their own file why they are exact: opening.c, stride_apart.c,
 * stride_together.c and recurrence.c. fight.c chooses among them. */
#include "games/joust/engine/referee.h"

#include "core/base/memory.h"
#include "games/joust/engine/fight.h"
#include "games/joust/engine/opening.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The charges' indexes, shortest first, by counting: a comparison sort would take as long as a
 * match of short charges does. */
static void sort_charges(const struct joust_plan *plan, int *order)
{
    uint8_t starts[JOUST_MAX_LENGTH + 2] = {0};
    for (int i = 0; i < plan->count; i++) {
        starts[plan->charges[i].length + 1]++;
    }
    for (int length = plan->rules->min_length; length < plan->rules->max_length; length++) {
        starts[length + 1] = (uint8_t)(starts[length + 1] + starts[length]);
    }
    for (int i = 0; i < plan->count; i++) {
        order[starts[plan->charges[i].length]++] = i;
    }
}

enum { SLICE_CYCLES = 500000 };

struct referee {
    int order[JOUST_MAX_CHARGES];
    int played;
    struct joust_result result;
    struct duel opening;
    struct duel duel;
};

struct referee *referee_new(void)
{
    return memory_new(1, sizeof(struct referee));
}

void referee_free(struct referee *referee)
{
    free(referee);
}

static struct referee_verdict play(struct referee *referee, struct joust_charge charge)
{
    opening_play(&referee->opening, charge.length);
    opening_fork(&referee->opening, charge, &referee->duel);
    fight_on(&referee->duel);
    struct referee_verdict verdict = {duel_winner(&referee->duel), referee->duel.cycle, {0}};
    memcpy(verdict.tape, referee->duel.tape, sizeof verdict.tape);
    return verdict;
}

static bool play_slice(struct referee *referee, const struct warrior *left,
                       const struct warrior *right, const struct joust_plan *plan,
                       struct referee_verdict *verdicts)
{
    assert(warrior_rules(left) == plan->rules && warrior_rules(right) == plan->rules);
    if (referee->played == 0) {
        sort_charges(plan, referee->order);
        duel_start(&referee->opening, left, right);
        referee->result = (struct joust_result){0};
    }
    for (uint32_t cycles = 0; referee->played < plan->count && cycles < SLICE_CYCLES;) {
        const int index = referee->order[referee->played++];
        const struct referee_verdict verdict = play(referee, plan->charges[index]);
        joust_result_record(&referee->result, index, verdict.winner);
        cycles += verdict.cycles;
        if (verdicts != NULL) {
            verdicts[index] = verdict;
        }
    }
    referee->played %= plan->count;
    return referee->played == 0;
}

bool referee_play_slice(struct referee *referee, const struct warrior *left,
                        const struct warrior *right, const struct joust_plan *plan,
                        struct joust_result *result)
{
    const bool finished = play_slice(referee, left, right, plan, NULL);
    *result = referee->result;
    return finished;
}

struct joust_result referee_verdicts(const struct warrior *left, const struct warrior *right,
                                     const struct joust_plan *plan,
                                     struct referee_verdict *verdicts)
{
    struct referee *referee = referee_new();
    while (!play_slice(referee, left, right, plan, verdicts)) {
    }
    const struct joust_result result = referee->result;
    referee_free(referee);
    return result;
}

struct joust_result referee_play(const struct warrior *left, const struct warrior *right,
                                 const struct joust_plan *plan)
{
    return referee_verdicts(left, right, plan, NULL);
}

struct joust_result referee_match(const struct warrior *left, const struct warrior *right,
                                  const struct joust_plan *plan, const atomic_bool *stop)
{
    (void)stop;
    return referee_play(left, right, plan);
}

struct referee_verdict referee_charge(const struct warrior *left, const struct warrior *right,
                                      struct joust_charge charge)
{
    struct referee *referee = referee_new();
    duel_start(&referee->opening, left, right);
    const struct referee_verdict verdict = play(referee, charge);
    referee_free(referee);
    return verdict;
}
