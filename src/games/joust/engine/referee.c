/* The referee's shortcuts each say in their own file why they are exact: opening.c, stride_apart.c,
 * stride_together.c and recurrence.c. fight.c chooses among them. */
#include "games/joust/engine/referee.h"

#include "games/joust/engine/fight.h"
#include "games/joust/engine/opening.h"

#include <assert.h>
#include <string.h>

static bool is_same(struct joust_charge a, struct joust_charge b)
{
    return a.length == b.length && a.kettle == b.kettle;
}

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

/* `verdict` may be NULL. */
static enum joust_side play(struct duel *opening, struct joust_charge charge,
                            struct referee_verdict *verdict)
{
    opening_play(opening, charge.length);
    if (verdict == NULL && duel_is_over(opening)) {
        return duel_winner(opening);
    }
    struct duel duel;
    opening_fork(opening, charge, &duel);
    fight_on(&duel);
    if (verdict != NULL) {
        verdict->winner = duel_winner(&duel);
        verdict->cycles = duel.cycle;
        memcpy(verdict->tape, duel.tape, sizeof duel.tape);
    }
    return duel_winner(&duel);
}

static struct joust_result play_all(const struct warrior *left, const struct warrior *right,
                                    const struct joust_plan *plan, const atomic_bool *stop,
                                    struct referee_verdict *verdicts)
{
    assert(warrior_rules(left) == plan->rules && warrior_rules(right) == plan->rules);
    int order[JOUST_MAX_CHARGES] = {0};
    struct duel opening;
    struct joust_result result = {0};
    enum joust_side winner = JOUST_NEITHER;
    sort_charges(plan, order);
    duel_start(&opening, left, right);
    for (int i = 0; i < plan->count && (stop == NULL || !atomic_load(stop)); i++) {
        /* Lengths drawn at random often come twice. */
        const struct joust_charge charge = plan->charges[order[i]];
        const bool again = i > 0 && is_same(plan->charges[order[i - 1]], charge);
        if (verdicts != NULL || !again) {
            winner = play(&opening, charge, verdicts != NULL ? &verdicts[order[i]] : NULL);
        }
        joust_result_record(&result, order[i], winner);
    }
    return result;
}

struct joust_result referee_match(const struct warrior *left, const struct warrior *right,
                                  const struct joust_plan *plan, const atomic_bool *stop)
{
    return play_all(left, right, plan, stop, NULL);
}

struct joust_result referee_verdicts(const struct warrior *left, const struct warrior *right,
                                     const struct joust_plan *plan,
                                     struct referee_verdict *verdicts)
{
    return play_all(left, right, plan, NULL, verdicts);
}

struct referee_verdict referee_charge(const struct warrior *left, const struct warrior *right,
                                      struct joust_charge charge)
{
    struct duel opening;
    struct referee_verdict verdict;
    duel_start(&opening, left, right);
    play(&opening, charge, &verdict);
    return verdict;
}
