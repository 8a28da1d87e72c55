/* Until some cell has been visited by both warriors, each sees only its own flag and its own
 * writes. So far it does the same on a tape of any length, and in the kettle the right one writes
 * the same values negated, which its tests cannot tell apart. The opening is played on the longest
 * tape, and a shorter charge is that with untouched cells taken out of the middle. */
#include "games/joust/engine/opening.h"

#include "games/joust/engine/fight.h"

#include <string.h>

/* Each warrior's range is the cells that it has been on, so a fight stops at every new one. */
void opening_play(struct duel *opening, int length)
{
    struct rider *left = &opening->left;
    struct rider *right = &opening->right;
    const int removed = JOUST_MAX_LENGTH - length;
    /* Both may step forward in one cycle, so two cells must lie between them on the real tape. */
    while (right->range.low - removed - left->range.high > 2 && !duel_is_over(opening)) {
        fight_on(opening);
        left->range.high = int_max(left->range.high, left->place.cell);
        right->range.low = int_min(right->range.low, right->place.cell);
    }
}

static void copy_rider(struct duel *duel, enum joust_side side, const struct rider *original)
{
    struct rider *rider = side == JOUST_LEFT ? &duel->left : &duel->right;
    *rider = *original;
    rider->range = (struct range){0, duel->last_cell};
    rider->tested = duel->tested;
    rider->counters = duel->counters[side];
    for (int level = 0; level < original->program.levels; level++) {
        rider->counters[level] = original->counters[level];
    }
}

/* Field by field: one copy of the whole would take as long as a short charge does. */
void opening_fork(const struct duel *opening, struct joust_charge charge, struct duel *duel)
{
    const int removed = JOUST_MAX_LENGTH - charge.length;
    duel->cycle = opening->cycle;
    duel->limit = opening->limit;
    duel->last_cell = charge.length - 1;
    duel->flag_ground = opening->flag_ground;
    memcpy(duel->stayed_down, opening->stayed_down, sizeof duel->stayed_down);
    memcpy(duel->tested, opening->tested, sizeof duel->tested);
    memcpy(duel->tape, opening->tape, sizeof duel->tape);
    copy_rider(duel, JOUST_LEFT, &opening->left);
    copy_rider(duel, JOUST_RIGHT, &opening->right);

    const unsigned plus = charge.kettle ? 0U - 1 : 1;
    duel->right.plus = plus;
    duel->right.place.cell -= removed;
    for (int cell = opening->right.range.low; cell < JOUST_MAX_LENGTH; cell++) {
        duel->tape[cell] = 0;
        duel->tape[cell - removed] = (uint8_t)(opening->tape[cell] * plus);
    }
}
