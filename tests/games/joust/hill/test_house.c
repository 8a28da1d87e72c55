#include "games/joust/hill/house.h"
#include "games/joust/hill/tournament.h"
#include "support/testing.h"

#include <string.h>

/* A comment that held an instruction would change the warrior without anyone seeing why. */
static void check_warriors(struct roster roster, size_t count)
{
    assert_int_equal(roster.count, count);
    for (size_t i = 0; i < roster.count; i++) {
        const struct warrior *warrior = roster.warriors[i];
        const char *text = warrior_text(warrior);
        const char *gap = strstr(text, "\n\n");
        assert_non_null(gap);
        for (const char *at = text; at < gap; at++) {
            assert_int_equal(warrior_role(warrior, (size_t)(at - text)), WARRIOR_COMMENT);
        }
        size_t warnings = 0;
        warrior_warnings(warrior, &warnings);
        assert_int_equal(warnings, 0);
    }
    roster_free(&roster);
}

TEST(every_bundled_warrior_opens_with_a_harmless_comment)
{
    check_warriors(house_hill(joust_rules_get(JOUST_CLASSIC)), 15);
    check_warriors(house_hill(joust_rules_get(JOUST_MODERN)), 18);
    check_warriors(house_lessons(), HOUSE_LESSON_COUNT);
}

static void score_lessons(const struct joust_plan *plan, int *scores)
{
    struct roster house = house_hill(plan->rules);
    struct roster lessons = house_lessons();
    struct hill *hill =
        tournament_play(tournament_new(house.warriors, house.count, plan, RANKING_WINS), 1);
    for (size_t i = 0; i < HOUSE_LESSON_COUNT; i++) {
        struct hill *tried =
            tournament_play(tournament_new_challenge(hill, lessons.warriors[i]), 1);
        scores[i] = hill_standing(tried, tried->count - 1)->wins;
        hill_free(tried);
    }
    hill_free(hill);
    roster_free(&house);
    roster_free(&lessons);
}

TEST(the_lessons_score_what_the_manual_says)
{
    const int expected[HOUSE_LESSON_COUNT] = {83, 105, 127, 181, 214};
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_CLASSIC), 0);
    int scores[HOUSE_LESSON_COUNT];
    score_lessons(&plan, scores);
    assert_memory_equal(scores, expected, sizeof scores);
}

TEST(each_lesson_clearly_beats_the_last_over_all_lengths)
{
    const struct joust_plan plan = joust_plan_all_lengths(joust_rules_get(JOUST_CLASSIC));
    int scores[HOUSE_LESSON_COUNT];
    score_lessons(&plan, scores);
    for (size_t i = 1; i < HOUSE_LESSON_COUNT; i++) {
        assert_true(scores[i] >= scores[i - 1] + 25);
    }
}

TEST(the_modern_ladder_is_in_the_manuals_order)
{
    static const char *const ladder[] = {"champion",  "lynx",   "beaver", "ram",    "jailer",
                                         "badger",    "tinker", "fox",    "ferret", "scout",
                                         "mason",     "heron",  "bull",   "wasp",   "hare",
                                         "jitterbug", "sentry", "trapper"};
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct roster house = house_hill(plan.rules);
    struct hill *hill =
        tournament_play(tournament_new(house.warriors, house.count, &plan, RANKING_MARKOV), 1);
    for (size_t i = 0; i < COUNT_OF(ladder); i++) {
        assert_string_equal(warrior_name(hill->warriors[hill->standings[i].warrior]), ladder[i]);
    }
    hill_free(hill);
    roster_free(&house);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bundled_warrior_opens_with_a_harmless_comment),
        cmocka_unit_test(the_lessons_score_what_the_manual_says),
        cmocka_unit_test(each_lesson_clearly_beats_the_last_over_all_lengths),
        cmocka_unit_test(the_modern_ladder_is_in_the_manuals_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
