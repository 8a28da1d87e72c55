/* Until some cell has been visited by both warriors, each sees only its own flag and its own
 * writes. So far it does the same on any longer tape, which is this one with untouched cells put in
 * the middle. In the kettle the right one writes the same values negated, which its tests cannot
 * tell apart. */
#include "games/joust/engine/opening.h"

#include <string.h>

/* Copying the tape in blocks of a fixed size is much quicker than a memcpy of just its length. */
enum { SHORT_TAPE = 32 };

static void place_far_flag(struct charge_state *state, int cell)
{
    const uint8_t kind = state->kinds[0];
    state->kinds[state->last_cell] = CELL_PLAIN;
    state->kinds[0] = state->kinds[cell] = kind;
    state->last_cell = cell;
}

static void start_side(struct side_state *side, const struct warrior *warrior, int flag)
{
    *side = (struct side_state){.place.cell = flag,
                                .loses_at = UINT32_MAX,
                                .low = flag,
                                .high = flag,
                                .forward = flag == 0 ? 1 : -1,
                                .plus = 1,
                                .machine = side->machine};
    machine_load(&side->machine, warrior_program(warrior));
    side_forget_visit(side);
}

void opening_start(struct charge_state *opening, const struct warrior *left,
                   const struct warrior *right, uint32_t cycle_limit)
{
    start_side(&opening->sides[JOUST_LEFT], left, 0);
    start_side(&opening->sides[JOUST_RIGHT], right, 1);
    opening->end = cycle_limit;
    opening->kinds[0] =
        warrior_rules(left)->flag_cycles == 1 ? CELL_CLASSIC_FLAG : CELL_MODERN_FLAG;
    place_far_flag(opening, 1);
    opening->opening = true;
    opening->opening_ended = false;
    memset(opening->tape, 0, sizeof opening->tape);
    memset(opening->tape, JOUST_FLAG_VALUE, 2);
}

void opening_play(struct charge_state *opening, int length, struct scheduler *scheduler)
{
    struct side_state *right = &opening->sides[JOUST_RIGHT];
    const int added = length - 1 - opening->last_cell;
    if (added == 0 && opening->opening_ended) {
        return;
    }
    for (int cell = right->high; cell >= right->low; cell--) {
        const uint8_t value = opening->tape[cell];
        opening->tape[cell] = 0;
        opening->tape[cell + added] = value;
    }
    right->place.cell += added;
    right->low += added;
    right->high += added;
    place_far_flag(opening, length - 1);
    opening->opening_ended = false;
    scheduler_run(scheduler, opening);
}

void opening_fork(const struct charge_state *opening, bool kettle, struct charge_state *state)
{
    for (enum joust_side s = JOUST_LEFT; s <= JOUST_RIGHT; s++) {
        const struct side_state *original = &opening->sides[s];
        struct side_state *side = &state->sides[s];
        struct counter *counters = side->machine.counters;
        *side = *original;
        side->low = 0;
        side->high = opening->last_cell;
        side->machine.counters = counters;
        memcpy(counters, original->machine.counters,
               (size_t)original->machine.program->levels * sizeof *counters);
    }
    state->end = opening->end;
    state->kinds[0] = opening->kinds[0];
    place_far_flag(state, opening->last_cell);
    if (opening->last_cell < SHORT_TAPE) {
        memcpy(state->tape, opening->tape, SHORT_TAPE);
    } else {
        memcpy(state->tape, opening->tape, sizeof state->tape);
    }
    if (kettle) {
        state->sides[JOUST_RIGHT].plus = 0U - 1;
        for (int cell = opening->sides[JOUST_RIGHT].low; cell <= opening->last_cell; cell++) {
            state->tape[cell] = (uint8_t)-opening->tape[cell];
        }
    }
}
