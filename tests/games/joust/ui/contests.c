#include "games/joust/ui/contests.h"

#include "support/testing.h"

#include <string.h>

void contests_rehearse(struct contest *contest)
{
    contest_seek(contest, 1); /* Leaving the start waits for the rehearsal. */
    contest_seek(contest, 0);
}

struct contest *contests_charge(enum joust_rule_set set, int length, const char *left,
                                const char *right)
{
    const struct joust_plan plan = {
        .rules = joust_rules_get(set), .count = 1, .charges = {{.length = length}}};
    struct diagnostic error;
    struct warrior *blue = warrior_from_text("blue", left, strlen(left), plan.rules, &error);
    struct warrior *gold = warrior_from_text("gold", right, strlen(right), plan.rules, &error);
    assert_non_null(blue);
    assert_non_null(gold);
    struct contest *contest = contest_new(blue, gold, &plan, 0);
    warrior_release(blue);
    warrior_release(gold);
    contests_rehearse(contest);
    return contest;
}
