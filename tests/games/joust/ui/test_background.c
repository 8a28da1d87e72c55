/* What the study screens compute on other threads, held to the referee. */
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "games/joust/engine/referee.h"
#include "games/joust/engine/stepper.h"
#include "games/joust/ui/hill/survey.h"
#include "games/joust/ui/lessons/course.h"
#include "games/joust/ui/parts/figures.h"
#include "games/joust/ui/workshop/scorer.h"
#include "support/scratch.h"
#include "support/testing.h"

#include "games/joust/ui/parts/challenge.h"
#include <stdlib.h>
#include <string.h>

static const struct joust_rules *classic(void)
{
    return joust_rules_get(JOUST_CLASSIC);
}

static int wins_on_the_house_hill(const struct warrior *warrior)
{
    struct roster house = house_hill(classic());
    const struct joust_plan plan = joust_plan_make(classic(), 0);
    int wins = 0;
    for (size_t i = 0; i < house.count; i++) {
        const struct joust_result result = referee_match(warrior, house.warriors[i], &plan, NULL);
        wins += joust_result_wins(&result, JOUST_LEFT);
    }
    roster_free(&house);
    return wins;
}

static void submit(struct scorer *scorer, const char *text)
{
    struct buffer buffer = {0};
    buffer_append(&buffer, text, strlen(text));
    scorer_submit(scorer, "mine", &buffer);
    scorer_update(scorer);
    buffer_free(&buffer);
}

static const struct score *settle(struct scorer *scorer)
{
    while (scorer_busy(scorer)) {
        clock_sleep(CLOCK_MILLISECOND);
        scorer_update(scorer);
    }
    return scorer_score(scorer);
}

TEST(the_score_is_of_the_last_text_and_outlasts_an_error)
{
    static const char text[] = "(>)*133(>[-])*-1";
    struct scorer *scorer = scorer_new(classic());
    submit(scorer, "<");
    const struct score *score = settle(scorer);
    assert_int_equal(hill_standing(score->hill, score->house->count)->wins, 0);

    for (size_t size = 0; size < sizeof text; size++) {
        char *so_far = memory_copy(text, size);
        submit(scorer, so_far);
        clock_sleep(CLOCK_MILLISECOND);
        free(so_far);
    }
    settle(scorer);
    assert_false(score->broken);
    assert_string_equal(warrior_text(scorer_warrior(score)), text);
    assert_int_equal(hill_standing(score->hill, score->house->count)->wins,
                     wins_on_the_house_hill(scorer_warrior(score)));

    submit(scorer, "+\n ]");
    assert_true(settle(scorer)->broken);
    assert_int_equal(score->error.line, 2);
    assert_string_equal(warrior_text(scorer_warrior(score)), text);
    submit(scorer, "left in hand");
    scorer_free(scorer);
}

static const struct survey_report *await_report(struct survey *survey)
{
    while (!survey_update(survey)) {
        assert_null(survey_report(survey));
        clock_sleep(CLOCK_MILLISECOND);
    }
    return survey_report(survey);
}

TEST(a_survey_reports_only_its_last_request)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "falls.bf", "<");
    scratch_write(scratch, "sits.bf", ".");
    scratch_write(scratch, "wrong.bf", "[");
    struct survey *survey = survey_new();
    for (int i = 0; i < 10; i++) {
        survey_start(survey, (struct survey_request){classic(), .house = true});
        survey_update(survey);
        clock_sleep(i * CLOCK_MILLISECOND);
    }
    survey_cancel(survey);
    assert_false(survey_update(survey));
    assert_int_equal(survey_progress(survey).stage, SURVEY_CANCELLED);

    survey_start(survey, (struct survey_request){classic(), .folder = scratch_path(scratch, "")});
    const struct survey_report *report = await_report(survey);
    assert_int_equal(report->hill->count, 2);
    assert_int_equal(report->roster.reject_count, 1);
    for (enum ranking_method method = 0; method < RANKING_METHOD_COUNT; method++) {
        const size_t best = report->rankings[method].standings[0].warrior;
        assert_string_equal(warrior_name(report->hill->warriors[best]), "sits");
    }
    survey_start(survey, (struct survey_request){classic(), .house = true});
    survey_update(survey);
    survey_free(survey);
    scratch_free(scratch);
}

/* The state in which an exhibit's charge ends, for the caller to free. */
static struct stepper *ending(const struct lesson *lesson, int index)
{
    const struct exhibit *exhibit = &lesson->exhibits[index];
    struct stepper *stepper = memory_new(1, sizeof *stepper);
    stepper_start(stepper, lesson->warrior, exhibit->opponent,
                  exhibit->plan.charges[exhibit->charge]);
    stepper_run(stepper, UINT32_MAX);
    return stepper;
}

TEST(each_lesson_has_its_real_score_and_its_matches_show_what_they_say)
{
    static const enum joust_side winners[HOUSE_LESSON_COUNT][COURSE_MAX_EXHIBITS] = {
        {JOUST_LEFT, JOUST_RIGHT},
        {JOUST_LEFT, JOUST_RIGHT},
        {JOUST_LEFT, JOUST_RIGHT},
        {JOUST_LEFT, JOUST_LEFT},
        {JOUST_LEFT, JOUST_RIGHT, JOUST_RIGHT}};
    struct course course = {0};
    struct job job = {0};
    course_prepare(&course, &job);
    for (int index = 0; index < HOUSE_LESSON_COUNT; index++) {
        const struct lesson *lesson = &course.lessons[index];
        assert_int_equal(challenge_standing(lesson->hill)->wins,
                         wins_on_the_house_hill(lesson->warrior));
        assert_int_equal(challenge_most_wins(lesson->hill), 300);
        for (int i = 0; i < lesson->exhibit_count; i++) {
            struct stepper *end = ending(lesson, i);
            assert_int_equal(end->winner, winners[index][i]);
            if (end->winner == JOUST_LEFT) {
                assert_int_equal(end->sides[JOUST_RIGHT].loss, STEPPER_FLAG_FELL);
            }
            free(end);
        }
    }
    const struct lesson *sprint = &course.lessons[HOUSE_LESSON_COUNT - 1];
    struct stepper *overshot = ending(sprint, 1);
    struct stepper *halted = ending(sprint, 2);
    assert_int_equal(overshot->sides[JOUST_LEFT].loss, STEPPER_OFF_FAR_END);
    assert_int_equal(halted->sides[JOUST_LEFT].pointer, 135);
    assert_int_equal(stepper_offset(halted, JOUST_LEFT), warrior_text_size(sprint->warrior));
    free(overshot);
    free(halted);
    course_free(&course);
}

TEST(places_are_written_as_in_english)
{
    static const char *const expected[] = {
        [1] = "1st",   [2] = "2nd",   [3] = "3rd",   [4] = "4th",    [11] = "11th",
        [13] = "13th", [20] = "20th", [22] = "22nd", [112] = "112th"};
    for (size_t rank = 0; rank < COUNT_OF(expected); rank++) {
        if (expected[rank] != NULL) {
            assert_contains(figures_place(rank, 400).text, expected[rank]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_is_of_the_last_text_and_outlasts_an_error),
        cmocka_unit_test(a_survey_reports_only_its_last_request),
        cmocka_unit_test(each_lesson_has_its_real_score_and_its_matches_show_what_they_say),
        cmocka_unit_test(places_are_written_as_in_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
