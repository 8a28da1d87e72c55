#include "games/joust/engine/fight.h"

#include "games/joust/engine/recurrence.h"
#include "games/joust/engine/stride.h"

static bool take_stride(struct duel *duel)
{
    const struct place left = duel->left.place;
    const struct place right = duel->right.place;
    return duel_can_stride(duel, left, right) &&
           (left.cell == right.cell ? stride_together(duel) : stride_apart(duel));
}

void fight_on(struct duel *duel)
{
    struct recurrence recurrence;
    recurrence_start(&recurrence, duel);
    for (;;) {
        const struct place left = duel->left.place;
        const struct place right = duel->right.place;
        const bool calm = duel_is_calm(duel, left, right);
        if (!calm && (duel_is_lost(duel) || !duel_in_range(duel, left, right))) {
            return;
        }
        if (duel->cycle >= duel->pause || duel_is_watched(duel, left, right)) {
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
