#include "games/joust/engine/rules.h"

#include "core/base/rng.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { LENGTHS_STREAM = 0 };

static const struct joust_rules rule_sets[JOUST_RULE_SET_COUNT] = {
    [JOUST_CLASSIC] = {.set = JOUST_CLASSIC,
                       .name = "classic",
                       .min_length = 135,
                       .max_length = JOUST_MAX_LENGTH,
                       .flag_cycles = 1,
                       .cycle_limit = 384000,
                       .comma_waits = true,
                       .random_charges = 20,
                       .ranking = RANKING_WINS},
    [JOUST_MODERN] = {.set = JOUST_MODERN,
                      .name = "modern",
                      .min_length = 10,
                      .max_length = 30,
                      .flag_cycles = 2,
                      .cycle_limit = 100000,
                      .ranking = RANKING_MARKOV},
};

const struct joust_rules *joust_rules_get(enum joust_rule_set set)
{
    assert(set < JOUST_RULE_SET_COUNT);
    return &rule_sets[set];
}

const struct joust_rules *joust_rules_find(const char *name, struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(rule_sets); i++) {
        if (strcmp(name, rule_sets[i].name) == 0) {
            return &rule_sets[i];
        }
    }
    error_format(error, "unknown rules '%.100s': choose classic or modern", name);
    return NULL;
}

static void add_every_length(struct joust_plan *plan, bool kettle)
{
    for (int length = plan->rules->min_length; length <= plan->rules->max_length; length++) {
        plan->charges[plan->count++] = (struct joust_charge){length, kettle};
    }
}

struct joust_plan joust_plan_all_lengths(const struct joust_rules *rules)
{
    struct joust_plan plan = {.rules = rules};
    add_every_length(&plan, false);
    if (rules->random_charges == 0) {
        add_every_length(&plan, true);
    }
    return plan;
}

struct joust_plan joust_plan_make(const struct joust_rules *rules, uint64_t seed)
{
    if (rules->random_charges == 0) {
        return joust_plan_all_lengths(rules);
    }
    struct joust_plan plan = {.rules = rules, .seed = seed, .count = rules->random_charges};
    struct rng rng = rng_make(seed, LENGTHS_STREAM);
    for (int i = 0; i < plan.count; i++) {
        plan.charges[i].length = rng_range(&rng, rules->min_length, rules->max_length);
    }
    return plan;
}

enum joust_side joust_result_charge(const struct joust_result *result, int charge)
{
    return joust_winner((result->won[JOUST_RIGHT] >> charge & 1) != 0,
                        (result->won[JOUST_LEFT] >> charge & 1) != 0);
}

int joust_result_wins(const struct joust_result *result, enum joust_side side)
{
    int wins = 0;
    for (uint64_t rest = result->won[side]; rest != 0; rest &= rest - 1) {
        wins++;
    }
    return wins;
}

static int left_lead(const struct joust_result *result)
{
    return joust_result_wins(result, JOUST_LEFT) - joust_result_wins(result, JOUST_RIGHT);
}

enum joust_side joust_result_winner(const struct joust_result *result)
{
    const int lead = left_lead(result);
    return joust_winner(lead <= 0, lead >= 0);
}

void joust_result_line(const struct joust_result *result, const struct joust_plan *plan,
                       char line[JOUST_RESULT_LINE_SIZE])
{
    static const char marks[] = {[JOUST_LEFT] = '<', [JOUST_RIGHT] = '>', [JOUST_NEITHER] = 'X'};
    size_t size = 0;
    for (int i = 0; i < plan->count; i++) {
        if (i > 0 && plan->charges[i].kettle && !plan->charges[i - 1].kettle) {
            line[size++] = ' ';
        }
        line[size++] = marks[joust_result_charge(result, i)];
    }
    snprintf(line + size, JOUST_RESULT_LINE_SIZE - size, " %d", left_lead(result));
}
