#include "core/base/memory.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/engine/referee.h"
#include "games/joust/engine/stepper.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/lessons/course.h"

#include <stdlib.h>
#include <string.h>

/* The state in which an example's charge ends, for the caller to free. */
static struct stepper *ending(const struct lesson *lesson, int index)
{
    const struct example *example = &lesson->examples[index];
    struct stepper *stepper = memory_new(1, sizeof *stepper);
    stepper_start(stepper, lesson->warrior, example->opponent,
                  example->plan.charges[example->charge]);
    stepper_run(stepper, UINT32_MAX);
    return stepper;
}

static struct course prepare(enum course_id id)
{
    struct course course = {.script = &course_scripts[id]};
    job_run(course_step, &course, JOB_ALL_CORES);
    return course;
}

/* For each example: W if the enemy's flag falls, R if the enemy rides past the flag, L if the
 * lesson loses, and D for a draw. */
static void assert_examples(const struct lesson *lesson, const char *expected)
{
    char outcomes[LESSON_MAX_EXAMPLES + 1] = {0};
    for (int i = 0; i < lesson->example_count; i++) {
        struct stepper *end = ending(lesson, i);
        const char *letters = end->sides[JOUST_RIGHT].loss == STEPPER_FLAG_FELL ? "WLD" : "RLD";
        outcomes[i] = letters[end->winner];
        free(end);
    }
    assert_string_equal(outcomes, expected);
}

static void assert_real_score(const struct lesson *lesson)
{
    assert_int_equal(challenge_standing(lesson->hill)->wins, arcade_house_wins(lesson->warrior));
}

TEST(each_classic_lesson_has_its_real_score_and_its_matches_show_what_they_say)
{
    static const char *const outcomes[] = {"WL", "WL", "WL", "WW", "WLL"};
    struct course course = prepare(COURSE_CLASSIC);
    for (int index = 0; index < course.script->count; index++) {
        assert_real_score(&course.lessons[index]);
        assert_int_equal(challenge_most_wins(course.lessons[index].hill), 300);
        assert_examples(&course.lessons[index], outcomes[index]);
    }
    const struct lesson *sprint = &course.lessons[course.script->count - 1];
    struct stepper *overshot = ending(sprint, 1);
    struct stepper *halted = ending(sprint, 2);
    assert_int_equal(overshot->sides[JOUST_LEFT].loss, STEPPER_OFF_FAR_END);
    assert_int_equal(halted->sides[JOUST_LEFT].pointer, 135);
    assert_int_equal(stepper_offset(halted, JOUST_LEFT), warrior_text_size(sprint->warrior));
    free(overshot);
    free(halted);
    course_free(&course);
}

TEST(each_modern_lesson_has_its_real_score_and_its_matches_show_what_they_say)
{
    static const char *const outcomes[] = {"WL", "RLD", "WL", "WLL", "WL"};
    struct course course = prepare(COURSE_MODERN);
    for (int index = 0; index < course.script->count; index++) {
        assert_real_score(&course.lessons[index]);
        assert_examples(&course.lessons[index], outcomes[index]);
    }
    struct stepper *locked = ending(&course.lessons[2], 0);
    assert_int_equal(locked->sides[JOUST_RIGHT].pointer, 0);
    assert_true(locked->cycle > 3 * 2 * 256); /* Two rounds for each cell before the flag. */
    free(locked);
    struct stepper *broken = ending(&course.lessons[4], 0);
    assert_true(broken->cycle > 2 * 256); /* The timer ran out first. */
    free(broken);
    course_free(&course);
}

TEST(each_symbol_is_shown_at_work_and_its_exercise_is_solved_with_it)
{
    static const char *const outcomes[] = {"W", "W", "W", "WD", "W", "W", "W"};
    static const char *const solutions[] = {
        ">>>>>>>>>(-)*128", ">>+<+<(>)*9(-)*128",    "(>)*9(+)*127+", "(>)*9(-)*128-",
        "(>)*9(-.)*200",    "(>)*9([(-)*128.]>)*21", "(>)*9([-]>)*21"};
    struct course course = prepare(COURSE_SYMBOLS);
    assert_int_equal(course.script->count, strlen("><+-.[]"));
    for (int index = 0; index < course.script->count; index++) {
        const struct lesson *lesson = &course.lessons[index];
        assert_int_equal(lesson->script->symbol, "><+-.[]"[index]);
        assert_examples(lesson, outcomes[index]);
        struct warrior *solution = fixture_warrior(JOUST_MODERN, solutions[index]);
        const struct joust_result result =
            referee_play(solution, lesson->partner, &lesson->hill->plan);
        assert_true(joust_result_wins(&result, JOUST_LEFT) >
                    challenge_standing(lesson->hill)->wins);
        warrior_release(solution);
    }
    course_free(&course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_classic_lesson_has_its_real_score_and_its_matches_show_what_they_say),
        cmocka_unit_test(each_modern_lesson_has_its_real_score_and_its_matches_show_what_they_say),
        cmocka_unit_test(each_symbol_is_shown_at_work_and_its_exercise_is_solved_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
