#include "core/base/memory.h"
#include "games/joust/engine/stepper.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/lessons/course.h"

#include <stdlib.h>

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

TEST(each_lesson_has_its_real_score_and_its_matches_show_what_they_say)
{
    static const enum joust_side winners[HOUSE_LESSON_COUNT][COURSE_MAX_EXAMPLES] = {
        {JOUST_LEFT, JOUST_RIGHT},
        {JOUST_LEFT, JOUST_RIGHT},
        {JOUST_LEFT, JOUST_RIGHT},
        {JOUST_LEFT, JOUST_LEFT},
        {JOUST_LEFT, JOUST_RIGHT, JOUST_RIGHT}};
    struct course course = {0};
    job_run(course_step, &course, JOB_ALL_CORES);
    for (int index = 0; index < HOUSE_LESSON_COUNT; index++) {
        const struct lesson *lesson = &course.lessons[index];
        assert_int_equal(challenge_standing(lesson->hill)->wins,
                         arcade_house_wins(lesson->warrior));
        assert_int_equal(challenge_most_wins(lesson->hill), 300);
        for (int i = 0; i < lesson->example_count; i++) {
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lesson_has_its_real_score_and_its_matches_show_what_they_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
