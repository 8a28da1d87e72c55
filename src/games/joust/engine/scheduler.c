/* Each warrior has a visit in hand, which holds unless the other comes to its cell. The one whose
 * visit ends sooner has the turn: the other will not have moved by then, so that visit is sure.
 * It is carried out, and the warrior looks up its next. If it has landed on the other's cell, the
 * later of the two to arrive has no visit, and the earlier one's holds only until that arrival. */
#include "games/joust/engine/scheduler.h"

#include "games/joust/engine/meeting.h"

static inline void arrive(struct scheduler *scheduler, struct charge_state *state,
                          struct side_state *self, struct side_state *other)
{
    struct side_state *first = other;
    struct side_state *second = self;
    if (self->place.cycle < other->place.cycle) {
        first = self;
        second = other;
        visit_foresee(&scheduler->visits, state, self);
    }
    if (first->stays_until < second->place.cycle || second->place.cycle >= state->end) {
        side_forget_visit(second);
    } else {
        meeting_play(scheduler, state, first, second->place.cycle);
    }
}

/* Does what is special about a visit that is not plain, to the place that a plain one leads to. */
static inline void carry_out_kind(struct charge_state *state, struct side_state *side,
                                  const struct visit *visit, struct place from, struct place *to)
{
    if (visit->kind == VISIT_COUNTING) {
        side->machine.counters[visit->level] = counter_set((int32_t)visit->count);
        to->op = machine_enter_nest(&side->machine, to->op);
    } else if (visit->kind == VISIT_FELLING) {
        to->cycle = from.cycle + visit->cycles + 1;
        charge_fell_flag(state, from.cell, to->cycle);
    } else {
        side->place = from;
        visit_play_loop(state, side, to->cycle);
        state->tested[from.cell] = FOR_BOTH;
        to->op = side->place.op;
    }
}

/* Carries out a warrior's visits for as long as it has the turn. It is compiled once for each side,
 * so that most of what it needs is at a fixed place. */
static ALWAYS_INLINE void take_turn(struct scheduler *scheduler, struct charge_state *state,
                                    enum joust_side side)
{
    struct side_state *self = &state->sides[side];
    struct side_state *other = &state->sides[1 - side];
    const unsigned plus = side == JOUST_LEFT ? 1 : self->plus;
    const int forward = side == JOUST_LEFT ? 1 : -1;
    uint32_t horizon = least(other->stays_until + 1, state->pause);
    const struct visit *visit = &self->visit;
    struct place place = self->place;
    uint32_t leaves = self->stays_until;
    do {
        const struct place from = place;
        place = (struct place){visit->next, from.cell + visit->moves * visit->direction * forward,
                               leaves + visit->moves};
        /* The left one's range starts at 0. */
        if (RARELY((unsigned)place.cell > (unsigned)self->high ||
                   (side == JOUST_RIGHT && place.cell < self->low)) &&
            !charge_leave_range(state, self, from.cell, place.cell, leaves)) {
            if (state->opening_ended) {
                place = from;
                break;
            }
            place.cell = from.cell;
            horizon = least(horizon, state->pause);
        }
        if (RARELY(visit->kind != VISIT_PLAIN)) {
            carry_out_kind(state, self, visit, from, &place);
            horizon = least(horizon, state->pause);
        }
        if (visit->pass_step != 0) {
            counter_count(&self->machine.counters[visit->pass_level], visit->pass_step, 1);
        }
        state->tested[from.cell] |= visit->tested;
        state->tape[from.cell] += (uint8_t)(visit->change * plus);
        if (place.cell == other->place.cell) {
            self->place = place;
            arrive(scheduler, state, self, other);
            return;
        }
        visit = visit_find(&scheduler->visits, state, self, place, plus);
        leaves = place.cycle + visit->cycles;
    } while (leaves < horizon &&
             !(side_is_watched(self, place) && side_is_watched(other, other->place)));
    self->visit = *visit;
    self->place = place;
    self->stays_until = leaves;
}

/* Until the pause, or the watched ops. */
static inline void take_turns(struct scheduler *scheduler, struct charge_state *state)
{
    const struct side_state *left = &state->sides[JOUST_LEFT];
    const struct side_state *right = &state->sides[JOUST_RIGHT];
    do {
        if (left->stays_until <= right->stays_until && left->stays_until < state->pause) {
            take_turn(scheduler, state, JOUST_LEFT);
        } else if (right->stays_until < state->pause) {
            take_turn(scheduler, state, JOUST_RIGHT);
        } else {
            return;
        }
    } while (!charge_is_watched(state));
}

void scheduler_run(struct scheduler *scheduler, struct charge_state *state)
{
    recurrence_start(&scheduler->recurrence, state);
    precedents_start_charge(&scheduler->precedents);
    scheduler->scuffle = (struct scuffle){0};
    for (;;) {
        take_turns(scheduler, state);
        if (state->opening_ended || charge_now(state) >= state->end) {
            return;
        }
        recurrence_check(&scheduler->recurrence, state);
    }
}

void scheduler_finish(struct charge_state *state)
{
    for (enum joust_side s = JOUST_LEFT; s <= JOUST_RIGHT; s++) {
        if (state->sides[s].place.cycle < state->end) {
            visit_play_ops(state, &state->sides[s], state->end);
        }
    }
}
