/* Until some cell has been visited by both warriors, each sees only its own flag and its own
 * writes. So far it does the same on a tape of any length, and in the kettle the right one writes
 * the same values negated, which its tests cannot tell apart. The opening is played on the longest
 * tape, and a shorter charge is that with untouched cells taken out of the middle. */
#include "games/joust/engine/opening.h"

#include "games/joust/engine/fight.h"

#include <string.h>

/* Each warrior's range is the cells that it has been on, so a fight stops at every new one. */
static void play_while_apart(struct duel *opening, int length)
{
    struct rider *left = &opening->left;
    struct rider *right = &opening->right;
    const int removed = JOUST_MAX_LENGTH - length;
    /* Both may step forward in one cycle, so two cells must lie between them on the real tape. */
    while (right->range.low - removed - left->range.high > 2 && opening->cycle < opening->limit &&
           !duel_is_lost(opening)) {
        fight_on(opening);
        left->range.high = int_max(left->range.high, left->place.cell);
        right->range.low = int_min(right->range.low, right->place.cell);
    }
}

/* Turns a copy of one of the opening's riders into the duel's own. */
static void adopt(struct duel *duel, struct rider *rider, enum joust_side side)
{
    rider->counters = memcpy(duel->counters[side], rider->counters,
                             (size_t)rider->program.levels * sizeof(struct counter));
    rider->tested = duel->tested;
    rider->range = (struct range){0, duel->last_cell};
}

void opening_fork(struct duel *opening, struct joust_charge charge, struct duel *duel)
{
    play_while_apart(opening, charge.length);
    memcpy(duel, opening, offsetof(struct duel, counters));
    const int removed = JOUST_MAX_LENGTH - charge.length;
    duel->last_cell -= removed;
    adopt(duel, &duel->left, JOUST_LEFT);
    adopt(duel, &duel->right, JOUST_RIGHT);
    duel->right.place.cell -= removed;
    duel->right.plus = charge.kettle ? 0U - 1 : 1;
    for (int cell = opening->right.range.low; cell < JOUST_MAX_LENGTH; cell++) {
        duel->tape[cell] = 0;
        duel->tape[cell - removed] = (uint8_t)(opening->tape[cell] * duel->right.plus);
    }
}
