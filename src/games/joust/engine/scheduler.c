#include "games/joust/engine/scheduler.h"

/* Whether the one that is behind, if either is, can be brought level before the end. */
static bool can_run_together(const struct side_state *left, const struct side_state *right,
                             uint32_t end)
{
    const uint32_t a = left->place.cycle;
    const uint32_t b = right->place.cycle;
    return a == b ||
           (a < b ? b < least(left->stays_until, end) : a < least(right->stays_until, end));
}

/* A stop for a checkpoint does not end a warrior's turn. So the turns fall in the same way each
 * time that a charge repeats itself, and the state at the checkpoint comes round again. */
void scheduler_run(struct scheduler *scheduler, struct charge_state *state)
{
    struct side_state *left = &state->sides[JOUST_LEFT];
    struct side_state *right = &state->sides[JOUST_RIGHT];
    struct side_state *next = left->stays_until <= right->stays_until ? left : right;
    recurrence_start(&scheduler->recurrence, state);
    while (!charge_is_over(state) && !state->opening_ended) {
        if (left->place.cycle >= state->pause || right->place.cycle >= state->pause ||
            (left->place.op == left->watch && right->place.op == right->watch)) {
            recurrence_check(&scheduler->recurrence, state);
        }
        const int cell = left->place.cell;
        if (cell == right->place.cell && can_run_together(left, right, state->end)) {
            run_together(state, &scheduler->memo);
            next = left->place.cell == cell ? left : right;
        } else {
            struct side_state *other = next == left ? right : left;
            next = run_alone(state, next, other) ? next : other;
        }
    }
}
