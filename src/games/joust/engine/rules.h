/* The two rule sets of BF Joust, the charges that make up a match, and a match's result.
 * Stored replays depend on every number here. */
#ifndef GAMES_JOUST_ENGINE_RULES_H
#define GAMES_JOUST_ENGINE_RULES_H

#include "core/base/error.h"

enum {
    JOUST_FLAG_VALUE = 128,
    JOUST_MAX_LENGTH = 167, /* Of a tape, under any rules. */
    JOUST_MAX_CHARGES = 42,
    JOUST_RESULT_LINE_SIZE = JOUST_MAX_CHARGES + sizeof "  -42",
};

/* Arrays of two are indexed by side. JOUST_NEITHER is the winner of a draw. */
enum joust_side { JOUST_LEFT, JOUST_RIGHT, JOUST_NEITHER };

enum joust_rule_set { JOUST_CLASSIC, JOUST_MODERN, JOUST_RULE_SET_COUNT };

enum ranking_method {
    RANKING_WINS,
    RANKING_POINTS,
    RANKING_MARKOV,
    RANKING_TRADITIONAL,
    RANKING_ITERATED,
    RANKING_METHOD_COUNT
};

struct joust_rules {
    enum joust_rule_set set;
    const char *name;
    int min_length;
    int max_length;
    int flag_cycles; /* A flag falls once it has been 0 after this many cycles in a row. */
    uint32_t cycle_limit;
    bool comma_waits;
    int random_charges; /* How many lengths a match draws; 0 plays each, sieve then kettle. */
    enum ranking_method ranking;
};

const struct joust_rules *joust_rules_get(enum joust_rule_set set);
const struct joust_rules *joust_rules_find(const char *name, struct error *error);

struct joust_charge {
    int length;
    bool kettle; /* The right warrior's + and - are swapped. */
};

struct joust_plan {
    const struct joust_rules *rules;
    uint64_t seed; /* What drew the lengths, or 0. */
    int count;
    struct joust_charge charges[JOUST_MAX_CHARGES];
};

/* The usual match. Only classic rules have a use for the seed. */
struct joust_plan joust_plan_make(const struct joust_rules *rules, uint64_t seed);

/* Every length, shortest first. Under modern rules that is the usual match. */
struct joust_plan joust_plan_all_lengths(const struct joust_rules *rules);

/* Bit i of a side's mask says that it won charge i. A zeroed result is all draws. */
struct joust_result {
    uint64_t won[2];
};

static inline void joust_result_record(struct joust_result *result, int charge,
                                       enum joust_side winner)
{
    if (winner != JOUST_NEITHER) {
        result->won[winner] |= UINT64_C(1) << charge;
    }
}

enum joust_side joust_result_charge(const struct joust_result *result, int charge);
int joust_result_wins(const struct joust_result *result, enum joust_side side);
enum joust_side joust_result_winner(const struct joust_result *result);

/* The line that BF Joust tools print: "<<>X <<>> 1". */
void joust_result_line(const struct joust_result *result, const struct joust_plan *plan,
                       char line[JOUST_RESULT_LINE_SIZE]);

/* The winner of a charge that ends now. */
static inline enum joust_side joust_winner(bool left_lost, bool right_lost)
{
    if (left_lost == right_lost) {
        return JOUST_NEITHER;
    }
    return left_lost ? JOUST_RIGHT : JOUST_LEFT;
}

#endif
