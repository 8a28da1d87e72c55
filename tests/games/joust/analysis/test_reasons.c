#include "core/job/job.h"
#include "games/joust/analysis/analysis.h"
#include "games/joust/engine/referee.h"
#include "games/joust/hill/house.h"
#include "support/testing.h"

static uint64_t span(int first, int last)
{
    return (reasons_bit(last) - reasons_bit(first)) | reasons_bit(last);
}

static int size_of(uint64_t charges)
{
    int size = 0;
    for (; charges != 0; charges &= charges - 1) {
        size++;
    }
    return size;
}

TEST(charges_are_grouped_by_winner_and_cause_with_the_largest_first)
{
    static const struct ending endings[] = {
        {JOUST_NEITHER, ENDING_TIME, 0},  {JOUST_LEFT, ENDING_RACE, 90},
        {JOUST_LEFT, ENDING_RACE, 5},     {JOUST_RIGHT, ENDING_RACE, 7},
        {JOUST_LEFT, ENDING_RACE, 40},    {JOUST_NEITHER, ENDING_TIME, 0},
        {JOUST_LEFT, ENDING_OVERSHOT, 0}, {JOUST_LEFT, ENDING_OVERSHOT, 0},
    };
    struct reasons reasons;
    reasons_find(&reasons, endings, COUNT_OF(endings));
    assert_int_equal(reasons.count, 4);
    const struct reason *races = &reasons.items[0];
    assert_int_equal(races->charges, span(1, 2) | reasons_bit(4));
    assert_int_equal(races->least_margin, 5);
    assert_int_equal(races->most_margin, 90);
    assert_int_equal(races->example, 4);
    assert_ptr_equal(reasons_of_charge(&reasons, 3), &reasons.items[3]);
    /* The loser's one win is shown before larger groups. */
    assert_int_equal(reasons.highlights, span(3, 5));
}

TEST(with_one_reason_the_highlights_are_the_closest_the_middle_and_the_widest)
{
    static const struct ending endings[] = {
        {JOUST_LEFT, ENDING_RACE, 20}, {JOUST_LEFT, ENDING_RACE, 50}, {JOUST_LEFT, ENDING_RACE, 40},
        {JOUST_LEFT, ENDING_RACE, 30}, {JOUST_LEFT, ENDING_RACE, 10},
    };
    struct reasons reasons;
    reasons_find(&reasons, endings, COUNT_OF(endings));
    assert_int_equal(reasons.highlights, reasons_bit(1) | span(3, 4));
    reasons_find(&reasons, endings, 1);
    assert_int_equal(reasons.highlights, reasons_bit(0));
}

static void assert_tapes(const struct joust_plan *plan, uint64_t charges, const char *words)
{
    struct buffer text = {0};
    reasons_describe_tapes(plan, charges, &text);
    assert_string_equal(text.data, words);
    buffer_free(&text);
}

TEST(tapes_are_told_by_polarity_and_in_ranges)
{
    const struct joust_plan modern = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    assert_tapes(&modern, span(0, 41), "sieve and kettle on 10-30 cells");
    assert_tapes(&modern, span(0, 4) | reasons_bit(7), "only sieve on 10-14, 17 cells");
    assert_tapes(&modern, reasons_bit(41), "only kettle on 30 cells");
    assert_tapes(&modern, span(19, 22), "sieve on 29-30 cells; kettle on 10-11");
    assert_tapes(&modern, UINT64_C(0xAAAAAAAAAA) >> 21 << 21 | reasons_bit(3),
                 "sieve on 13 cells; kettle on 10, 12, 14, 16, 18, 20, 22, 24, 26, 28");
    const struct joust_plan classic = {
        .rules = joust_rules_get(JOUST_CLASSIC),
        .count = 4,
        .charges = {{167, false}, {135, false}, {150, false}, {140, false}},
    };
    assert_tapes(&classic, span(0, 1) | reasons_bit(3), "on 135-140, 167 cells");
}

static void check_match(const struct warrior *left, const struct warrior *right,
                        const struct joust_plan *plan)
{
    struct analysis *analysis = analysis_start(left, right, plan);
    int slices = 0;
    for (; analysis_reasons(analysis) == NULL; slices++) {
        job_pump(0);
    }
    assert_true(slices >= plan->count);
    const struct reasons *reasons = analysis_reasons(analysis);
    uint64_t won[JOUST_NEITHER + 1] = {0};
    for (int i = 0; i < reasons->count; i++) {
        won[reasons->items[i].winner] ^= reasons->items[i].charges;
    }
    const struct joust_result result = referee_play(left, right, plan);
    assert_memory_equal(won, result.won, sizeof result.won);
    assert_int_equal(won[JOUST_LEFT] ^ won[JOUST_RIGHT] ^ won[JOUST_NEITHER],
                     span(0, plan->count - 1));
    assert_int_equal(size_of(reasons->highlights), REASONS_HIGHLIGHTS);
    analysis_free(analysis);
}

TEST(an_analysis_goes_in_slices_and_agrees_with_the_referee)
{
    job_use_threads(false);
    for (enum joust_rule_set set = 0; set < JOUST_RULE_SET_COUNT; set++) {
        const struct joust_plan plan = joust_plan_make(joust_rules_get(set), 0);
        struct roster house = house_hill(plan.rules);
        for (size_t i = 0; i < 4; i++) {
            check_match(house.warriors[i], house.warriors[i + 1], &plan);
        }
        roster_free(&house);
    }
    job_use_threads(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(charges_are_grouped_by_winner_and_cause_with_the_largest_first),
        cmocka_unit_test(with_one_reason_the_highlights_are_the_closest_the_middle_and_the_widest),
        cmocka_unit_test(tapes_are_told_by_polarity_and_in_ranges),
        cmocka_unit_test(an_analysis_goes_in_slices_and_agrees_with_the_referee),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
