/* The referee chooses among the shortcuts, each of which says in its own file why it is exact:
 * opening.c, stride_apart.c, stride_together.c and recurrence.c. */
#include "games/joust/engine/referee.h"

#include "games/joust/engine/opening.h"
#include "games/joust/engine/recurrence.h"
#include "games/joust/engine/stride.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

static bool take_stride(struct duel *duel)
{
    if (!duel_can_stride(duel, duel->left.place, duel->right.place)) {
        return false;
    }
    const int cell = duel->left.place.cell;
    return cell == duel->right.place.cell ? stride_together(duel) : stride_apart(duel);
}

static void fight(struct duel *duel)
{
    struct recurrence recurrence;
    recurrence_start(&recurrence, duel);
    for (;;) {
        const bool calm = duel_is_calm(duel, duel->left.place, duel->right.place);
        if (!calm && duel_is_lost(duel)) {
            return;
        }
        if (duel->cycle >= duel->pause ||
            duel_is_watched(duel, duel->left.place, duel->right.place)) {
            recurrence_check(&recurrence, duel);
            if (duel->cycle == duel->limit) {
                return;
            }
        }
        if (!calm || !take_stride(duel)) {
            duel_step(duel);
        }
    }
}

static int next_length(const struct joust_plan *plan, int after)
{
    int next = INT_MAX;
    for (int i = 0; i < plan->count; i++) {
        next = plan->charges[i].length > after ? int_min(next, plan->charges[i].length) : next;
    }
    return next;
}

void referee_verdicts(const struct warrior *left, const struct warrior *right,
                      const struct joust_plan *plan, const atomic_bool *stop,
                      struct referee_verdict *verdicts)
{
    assert(warrior_rules(left) == plan->rules && warrior_rules(right) == plan->rules);
    struct opening opening;
    struct duel duel;
    opening_start(&opening, left, right);
    for (int length = 0; (length = next_length(plan, length)) != INT_MAX;) {
        for (int i = 0; i < plan->count; i++) {
            if (plan->charges[i].length != length) {
                continue;
            }
            opening_fork(&opening, plan->charges[i], &duel);
            if (stop == NULL || !atomic_load(stop)) {
                fight(&duel);
            }
            verdicts[i].winner =
                joust_winner(duel_has_lost(&duel, JOUST_LEFT), duel_has_lost(&duel, JOUST_RIGHT));
            verdicts[i].cycles = duel.cycle;
            memcpy(verdicts[i].tape, duel.tape, sizeof duel.tape);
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
