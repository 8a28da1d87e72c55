/* Until some cell has been visited by both warriors, each sees only its own flag and its own
 * writes. So far it does the same on a tape of any length, and in the kettle the right one writes
 * the same values negated, which its tests cannot tell apart. The opening is played on the longest
 * tape, and a shorter charge is that with untouched cells taken out of the middle. */
#include "games/joust/engine/opening.h"

#include <string.h>

/* The opening takes no strides. Warriors that stay apart for longer are better left to those. */
enum { LONGEST_OPENING = 1024 };

void opening_start(struct opening *opening, const struct warrior *left, const struct warrior *right)
{
    duel_start(&opening->duel, left, right, JOUST_MAX_LENGTH);
    opening->reach[JOUST_LEFT] = 1;
    opening->reach[JOUST_RIGHT] = 1;
}

static void play_while_apart(struct opening *opening, int length)
{
    struct duel *duel = &opening->duel;
    int *reach = opening->reach;
    const uint32_t end = least(LONGEST_OPENING, duel->limit);
    /* A cycle can add a cell to each reach. With its pause at 0, a duel steps just one. */
    while (reach[JOUST_LEFT] + reach[JOUST_RIGHT] + 2 <= length && duel->cycle < end &&
           !duel_is_lost(duel)) {
        duel_step(duel);
        reach[JOUST_LEFT] = int_max(reach[JOUST_LEFT], duel->left.place.cell + 1);
        reach[JOUST_RIGHT] = int_max(reach[JOUST_RIGHT], JOUST_MAX_LENGTH - duel->right.place.cell);
    }
}

static void adopt_counters(struct rider *rider, struct counter *counters)
{
    rider->counters =
        memcpy(counters, rider->counters, (size_t)rider->program.levels * sizeof *counters);
}

void opening_fork(struct opening *opening, struct joust_charge charge, struct duel *duel)
{
    play_while_apart(opening, charge.length);
    memcpy(duel, &opening->duel, offsetof(struct duel, counters));
    adopt_counters(&duel->left, duel->counters[JOUST_LEFT]);
    adopt_counters(&duel->right, duel->counters[JOUST_RIGHT]);

    const int removed = JOUST_MAX_LENGTH - charge.length;
    duel->last_cell -= removed;
    duel->right.place.cell -= removed;
    duel->right.plus = charge.kettle ? 0U - 1 : 1;
    for (int cell = JOUST_MAX_LENGTH - opening->reach[JOUST_RIGHT]; cell < JOUST_MAX_LENGTH;
         cell++) {
        duel->tape[cell] = 0;
        duel->tape[cell - removed] = (uint8_t)(opening->duel.tape[cell] * duel->right.plus);
    }
}
