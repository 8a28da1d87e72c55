#include "games/joust/engine/charge_state.h"

bool charge_leave_range(struct charge_state *state, struct side_state *side, int from, int to,
                        uint32_t cycle)
{
    const bool left = side->forward > 0;
    const struct side_state *other = &state->sides[left ? JOUST_RIGHT : JOUST_LEFT];
    if (!state->opening || (to - from) * side->forward < 0) {
        const int moves = to < 0 ? from + 1 : state->last_cell + 1 - from;
        charge_lose(state, side, cycle + (uint32_t)moves);
        return false;
    }
    state->opening_ended = left ? to >= other->low : to <= other->high;
    if (state->opening_ended) {
        state->pause = 0;
    } else {
        *(left ? &side->high : &side->low) = to;
    }
    return !state->opening_ended;
}
