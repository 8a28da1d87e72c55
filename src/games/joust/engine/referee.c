#include "games/joust/engine/referee.h"

#include "games/joust/engine/recurrence.h"
#include "games/joust/engine/stride.h"

#include <assert.h>
#include <string.h>

static void mount(struct rider *rider, const struct warrior *warrior, struct counter *counters)
{
    rider->program = warrior_program(warrior);
    rider->ops = rider->program->ops;
    rider->repeats = rider->program->repeats;
    rider->marks = warrior_spins(warrior)->marks;
    rider->spins = warrior_spins(warrior)->table;
    rider->counters = counters;
    rider->at = rider_settle(rider, 0);
}

/* Plays cycles one by one: at least one, and then until a shortcut may apply. */
static void step(struct duel *duel)
{
    struct rider left = duel->riders[JOUST_LEFT];
    struct rider right = duel->riders[JOUST_RIGHT];
    uint8_t *tape = duel->tape;
    const int last = duel->last_cell;
    uint32_t cycle = duel->cycle;
    const bool left_doomed = duel->sudden || tape[0] == 0;
    const bool right_doomed = duel->sudden || tape[last] == 0;
    const uint32_t start = cycle;
    do {
        const int left_cell = left.cell;
        const int right_cell = right.cell;
        const unsigned left_change = rider_execute(&left, tape[left_cell]);
        const unsigned right_change = rider_execute(&right, tape[right_cell]);
        tape[left_cell] = (uint8_t)(tape[left_cell] + left_change);
        tape[right_cell] = (uint8_t)(tape[right_cell] + right_change);
        cycle++;
    } while (tape[0] != 0 && tape[last] != 0 && (unsigned)left.cell <= (unsigned)last && (unsigned)right.cell <= (unsigned)last &&
             !stride_fits(&left, &right) && !recurrence_due(duel, &left, &right, cycle));
    duel->fell[JOUST_LEFT] = tape[0] == 0 && left_doomed && cycle == start + 1;
    duel->fell[JOUST_RIGHT] = tape[last] == 0 && right_doomed && cycle == start + 1;
    duel->riders[JOUST_LEFT].at = left.at;
    duel->riders[JOUST_LEFT].cell = left.cell;
    duel->riders[JOUST_RIGHT].at = right.at;
    duel->riders[JOUST_RIGHT].cell = right.cell;
    duel->cycle = cycle;
}

static inline bool has_lost(const struct duel *duel, enum joust_side side)
{
    const uint8_t flag = duel->tape[side == JOUST_LEFT ? 0 : duel->last_cell];
    return duel->fell[side] || (duel->sudden && flag == 0) ||
           !duel_on_tape(duel, duel->riders[side].cell);
}

static enum joust_side fight(struct duel *duel)
{
    struct recurrence recurrence;
    struct rider *left = &duel->riders[JOUST_LEFT];
    struct rider *right = &duel->riders[JOUST_RIGHT];
    recurrence_start(&recurrence, duel);
    while (duel->cycle < duel->limit) {
        if (!duel_flags_up(duel) || !stride_fits(left, right) || !stride_take(duel)) {
            step(duel);
        }
        if (has_lost(duel, JOUST_LEFT) || has_lost(duel, JOUST_RIGHT)) {
            break;
        }
        if (recurrence_due(duel, left, right, duel->cycle)) {
            recurrence_check(&recurrence, duel);
        }
    }
    return joust_winner(has_lost(duel, JOUST_LEFT), has_lost(duel, JOUST_RIGHT));
}

struct referee_verdict referee_charge(const struct warrior *left, const struct warrior *right,
                                      struct joust_charge charge)
{
    const struct joust_rules *rules = warrior_rules(left);
    struct counter counters[2][WARRIOR_MAX_NESTING];
    struct duel duel = {
        .riders = {{.forward = 1, .plus = 1},
                   {.cell = charge.length - 1, .forward = -1, .plus = charge.kettle ? -1U : 1}},
        .limit = rules->cycle_limit,
        .last_cell = charge.length - 1,
        .sudden = rules->flag_cycles == 1,
    };
    duel.tape[0] = JOUST_FLAG_VALUE;
    duel.tape[duel.last_cell] = JOUST_FLAG_VALUE;
    mount(&duel.riders[JOUST_LEFT], left, counters[JOUST_LEFT]);
    mount(&duel.riders[JOUST_RIGHT], right, counters[JOUST_RIGHT]);

    struct referee_verdict verdict = {.winner = fight(&duel)};
    verdict.cycles = duel.cycle;
    memcpy(verdict.tape, duel.tape, sizeof verdict.tape);
    return verdict;
}

struct joust_result referee_match(const struct warrior *left, const struct warrior *right,
                                  const struct joust_plan *plan, const atomic_bool *stop)
{
    assert(warrior_rules(left) == plan->rules);
    struct joust_result result = {0};
    for (int i = 0; i < plan->count && (stop == NULL || !atomic_load(stop)); i++) {
        joust_result_record(&result, i, referee_charge(left, right, plan->charges[i]).winner);
    }
    return result;
}
