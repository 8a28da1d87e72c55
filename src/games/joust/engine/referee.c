/* The referee's shortcuts each say in their own file why they are exact: opening.c, visit.c,
 * cell_loop.h, scheduler.c, meeting.c, recurrence.c and precedent.c. */
#include "games/joust/engine/referee.h"

#include "core/base/memory.h"
#include "games/joust/engine/opening.h"
#include "games/joust/engine/scheduler.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A slice ends with the charge that takes it past this many cycles. */
enum { SLICE_CYCLES = 500000 };

struct referee {
    struct charge_state opening;
    struct charge_state charge;
    struct scheduler scheduler;
    int levels; /* How many counters each side of those three has room for. */
    /* The match in hand. Its charges are played from the shortest to the longest. */
    int order[JOUST_MAX_CHARGES];
    int played;
    struct joust_result result;
};

struct referee *referee_new(void)
{
    struct referee *referee = memory_new(1, sizeof *referee);
    referee->scheduler.loops = loop_memo_make();
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        referee->opening.sides[side].machine.loops = referee->scheduler.loops.warriors[side];
    }
    return referee;
}

static void free_counters(struct referee *referee)
{
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        free(referee->opening.sides[side].machine.counters);
        free(referee->charge.sides[side].machine.counters);
        free(referee->scheduler.recurrence.sides[side].counters);
    }
}

void referee_free(struct referee *referee)
{
    if (referee != NULL) {
        free_counters(referee);
        loop_memo_free(&referee->scheduler.loops);
        free(referee);
    }
}

static void start(struct referee *referee, const struct warrior *left, const struct warrior *right,
                  uint32_t cycle_limit)
{
    const int levels = int_max(warrior_program(left)->levels, warrior_program(right)->levels) + 1;
    if (levels > referee->levels) {
        free_counters(referee);
        referee->levels = levels;
        for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
            referee->opening.sides[side].machine.counters =
                memory_new((size_t)levels, sizeof(struct counter));
            referee->charge.sides[side].machine.counters =
                memory_new((size_t)levels, sizeof(struct counter));
            referee->scheduler.recurrence.sides[side].counters =
                memory_new((size_t)levels, sizeof(int32_t));
        }
    }
    precedents_start_match(&referee->scheduler.precedents);
    opening_start(&referee->opening, left, right, cycle_limit);
}

static const struct charge_state *play(struct referee *referee, struct joust_charge charge)
{
    opening_play(&referee->opening, charge.length, &referee->scheduler);
    opening_fork(&referee->opening, charge.kettle, &referee->charge);
    scheduler_run(&referee->scheduler, &referee->charge);
    return &referee->charge;
}

/* By counting: a comparison sort would take as long as a match of short charges does. */
static void sort_charges(const struct joust_plan *plan, int *order)
{
    uint8_t starts[JOUST_MAX_LENGTH + 2] = {0};
    for (int i = 0; i < plan->count; i++) {
        starts[plan->charges[i].length + 1]++;
    }
    for (int length = plan->rules->min_length; length < plan->rules->max_length; length++) {
        starts[length + 1] = (uint8_t)(starts[length + 1] + starts[length]);
    }
    for (int i = 0; i < plan->count; i++) {
        order[starts[plan->charges[i].length]++] = i;
    }
}

static bool is_same(struct joust_charge a, struct joust_charge b)
{
    return a.length == b.length && a.kettle == b.kettle;
}

static bool play_slice(struct referee *referee, const struct warrior *left,
                       const struct warrior *right, const struct joust_plan *plan,
                       struct referee_verdict *verdicts)
{
    assert(warrior_rules(left) == plan->rules && warrior_rules(right) == plan->rules);
    if (referee->played == 0) {
        sort_charges(plan, referee->order);
        start(referee, left, right, plan->rules->cycle_limit);
        referee->result = (struct joust_result){0};
    }
    const struct charge_state *state = NULL;
    for (uint32_t cycles = 0; referee->played < plan->count && cycles < SLICE_CYCLES;
         referee->played++) {
        const int *index = &referee->order[referee->played];
        const struct joust_charge charge = plan->charges[*index];
        /* Lengths drawn at random often come twice, and a charge that ended in its opening ends in
         * the same way on every longer tape. A verdict needs that tape, though. */
        if (state == NULL || verdicts != NULL ||
            (referee->opening.opening_ended && !is_same(plan->charges[index[-1]], charge))) {
            state = play(referee, charge);
            cycles += state->end;
        }
        joust_result_record(&referee->result, *index, charge_winner(state));
        if (verdicts != NULL) {
            verdicts[*index] =
                (struct referee_verdict){.winner = charge_winner(state), .cycles = state->end};
            scheduler_finish(&referee->charge);
            memcpy(verdicts[*index].tape, state->tape, (size_t)charge.length);
        }
    }
    referee->played = referee->played < plan->count ? referee->played : 0;
    return referee->played == 0;
}

bool referee_play_slice(struct referee *referee, const struct warrior *left,
                        const struct warrior *right, const struct joust_plan *plan,
                        struct joust_result *result)
{
    const bool finished = play_slice(referee, left, right, plan, NULL);
    *result = referee->result;
    return finished;
}

struct joust_result referee_verdicts(const struct warrior *left, const struct warrior *right,
                                     const struct joust_plan *plan,
                                     struct referee_verdict *verdicts)
{
    struct referee *referee = referee_new();
    while (!play_slice(referee, left, right, plan, verdicts)) {
    }
    const struct joust_result result = referee->result;
    referee_free(referee);
    return result;
}

struct joust_result referee_play(const struct warrior *left, const struct warrior *right,
                                 const struct joust_plan *plan)
{
    return referee_verdicts(left, right, plan, NULL);
}

struct referee_verdict referee_charge(const struct warrior *left, const struct warrior *right,
                                      struct joust_charge charge)
{
    const struct joust_plan plan = {.rules = warrior_rules(left), .count = 1, .charges = {charge}};
    struct referee_verdict verdict = {0};
    referee_verdicts(left, right, &plan, &verdict);
    return verdict;
}
