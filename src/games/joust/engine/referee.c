/* The referee's shortcuts each say in their own file why they are exact: opening.c, stride_apart.c,
 * stride_together.c and recurrence.c. fight.c chooses among them. */
#include "games/joust/engine/referee.h"

#include "games/joust/engine/fight.h"
#include "games/joust/engine/opening.h"

#include <assert.h>
#include <string.h>

static int sort_key(struct joust_charge charge)
{
    return 2 * charge.length + charge.kettle;
}

/* An insertion sort, since plans are short and often in order. */
static void sort_charges(const struct joust_plan *plan, int *order)
{
    for (int i = 0; i < plan->count; i++) {
        const int key = sort_key(plan->charges[i]);
        int place = i;
        for (; place > 0 && sort_key(plan->charges[order[place - 1]]) > key; place--) {
            order[place] = order[place - 1];
        }
        order[place] = i;
    }
}

static void play(struct duel *opening, struct joust_charge charge, struct referee_verdict *verdict)
{
    struct duel duel;
    opening_fork(opening, charge, &duel);
    fight_on(&duel);
    verdict->winner =
        joust_winner(duel_has_lost(&duel, JOUST_LEFT), duel_has_lost(&duel, JOUST_RIGHT));
    verdict->cycles = duel.cycle;
    memcpy(verdict->tape, duel.tape, sizeof duel.tape);
}

void referee_verdicts(const struct warrior *left, const struct warrior *right,
                      const struct joust_plan *plan, const atomic_bool *stop,
                      struct referee_verdict *verdicts)
{
    assert(warrior_rules(left) == plan->rules && warrior_rules(right) == plan->rules);
    int order[JOUST_MAX_CHARGES];
    struct duel opening;
    sort_charges(plan, order);
    duel_start(&opening, left, right);
    for (int i = 0; i < plan->count && (stop == NULL || !atomic_load(stop)); i++) {
        /* Lengths drawn at random often come twice. */
        const struct joust_charge charge = plan->charges[order[i]];
        if (i > 0 && sort_key(plan->charges[order[i - 1]]) == sort_key(charge)) {
            verdicts[order[i]] = verdicts[order[i - 1]];
        } else {
            play(&opening, charge, &verdicts[order[i]]);
        }
    }
}

struct referee_verdict referee_charge(const struct warrior *left, const struct warrior *right,
                                      struct joust_charge charge)
{
    const struct joust_plan plan = {.rules = warrior_rules(left), .count = 1, .charges = {charge}};
    struct referee_verdict verdict = {0};
    referee_verdicts(left, right, &plan, NULL, &verdict);
    return verdict;
}

struct joust_result referee_match(const struct warrior *left, const struct warrior *right,
                                  const struct joust_plan *plan, const atomic_bool *stop)
{
    struct referee_verdict verdicts[JOUST_MAX_CHARGES] = {0};
    struct joust_result result = {0};
    referee_verdicts(left, right, plan, stop, verdicts);
    for (int i = 0; i < plan->count; i++) {
        joust_result_record(&result, i, verdicts[i].winner);
    }
    return result;
}
