#include "games/joust/analysis/one_charge.h"

#include "support/testing.h"

#include <string.h>

void one_charge_await_log(struct match_playback *playback)
{
    match_playback_seek(playback, 1); /* Leaving the start waits for the preload. */
    match_playback_seek(playback, 0);
}

struct match_playback *one_charge_playback(enum joust_rule_set set, int length, const char *left,
                                           const char *right)
{
    const struct joust_plan plan = {
        .rules = joust_rules_get(set), .count = 1, .charges = {{.length = length}}};
    struct diagnostic error;
    struct warrior *blue = warrior_from_text("blue", left, strlen(left), plan.rules, &error);
    struct warrior *gold = warrior_from_text("gold", right, strlen(right), plan.rules, &error);
    assert_non_null(blue);
    assert_non_null(gold);
    struct match_playback *playback = match_playback_new(blue, gold, &plan, 0);
    warrior_release(blue);
    warrior_release(gold);
    one_charge_await_log(playback);
    return playback;
}
