#include "core/text/language.h"
#include "core/text/text.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/lessons/course.h"

#include <stdio.h>
#include <string.h>

TEST(a_pad_goes_through_every_classic_lesson_and_watches_its_match)
{
    static const int history[] = {76, 103, 140, 181, 209};
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "lessons");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "out of 300");
    assert_sees(driver, "2009 article");
    for (size_t i = 0; i < COUNT_OF(history); i++) {
        char text[32];
        snprintf(text, sizeof text, "the article got %d", history[i]);
        assert_sees(driver, text);
        assert_lacks(driver_text(driver), TEXT_ELLIPSIS);
        driver_run(driver, 6 * SCENE_TICK_RATE);
        driver_tap(driver, 0, "a");
        assert_scene(driver, "theatre");
        snprintf(text, sizeof text, "lesson%zu", i + 1);
        assert_sees(driver, text);
        driver_tap(driver, 0, "b dpright");
    }
    driver_select(driver, 0, "example-1");
    assert_sees(driver, "135 cells");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(beat_it_opens_the_workshop_on_that_lesson_under_classic_rules)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "data/settings.ini", "[joust]\nrules = modern\n");
    struct driver *driver = arcade_visit(scratch, "lessons");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "out of 300");
    driver_choose(driver, 0, "try");
    driver_await(driver, " to beat");
    assert_sees(driver, "my-lesson1");
    assert_sees(driver, "classic rules");
    driver_type(driver, "(>(+)*3>(-)*3)*5");
    driver_await(driver, " is beaten");

    driver_tap(driver, 0, "b");
    assert_scene(driver, "lessons");
    driver_tap(driver, 0, "a");
    assert_sees(driver, "You have an unsaved draft");
    driver_tap(driver, 0, "a");
    driver_await(driver, " is beaten");
    arcade_finish(driver, scratch);
}

TEST(leaving_before_the_scores_are_in_is_safe)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "lessons");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(every_symbol_and_modern_lesson_fits_its_screen)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "lessons");
    for (int course = 0; course < 2; course++) {
        driver_await(driver, course == 0 ? "Your turn" : "Beat it");
        for (int i = 0; i < (course == 0 ? 7 : 5); i++) {
            assert_lacks(driver_text(driver), TEXT_ELLIPSIS);
            driver_run(driver, 4 * SCENE_TICK_RATE);
            driver_tap(driver, 0, "dpright");
        }
        assert_sees(driver, course == 0 ? "] looks at the cell" : "No cell needs more");
        driver_tap(driver, 0, "leftshoulder");
    }
    arcade_finish(driver, scratch);
}

TEST(a_lesson_that_is_beaten_stays_marked_and_the_next_one_opens)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "lessons");
    driver_await(driver, "Your turn");
    assert_sees(driver, "Symbols 0/7");
    driver_choose(driver, 0, "try");
    driver_await(driver, "0 to beat");
    assert_contains(driver_text_of(driver, "score"), "straw-man\nmodern rules");
    driver_tap(driver, 0, "a"); /* The board starts on >. */
    driver_await(driver, "You have beaten this lesson");
    driver_tap(driver, 0, "b");
    assert_sees(driver, "Symbols 1/7");
    assert_contains(driver_text_of(driver, "lesson-0"), TEXT_STAR);
    assert_int_equal(driver_stop(driver), 0);

    assert_contains(scratch_read(scratch, "data/settings.ini"), "lessons_beaten = step\n");
    driver = arcade_visit(scratch, "lessons");
    driver_await(driver, "< steps one cell back");
    assert_int_equal(driver_services(driver)->notice_ticks, 0);
    arcade_finish(driver, scratch);
}

TEST(a_lesson_is_watched_and_beaten_by_touch_alone_at_390x844)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_title(scratch);
    driver_use_touch(driver, 390, 844);
    driver_choose(driver, DRIVER_FINGER, "lessons");
    driver_await_id(driver, "try");
    driver_choose(driver, DRIVER_FINGER, "lesson-3");
    driver_choose(driver, DRIVER_FINGER, "example-1");
    assert_scene(driver, "lessons");
    assert_sees(driver, "against fidget");
    driver_choose(driver, DRIVER_FINGER, "example-1");
    assert_scene(driver, "theatre");
    driver_choose(driver, DRIVER_FINGER, "back");
    driver_choose(driver, DRIVER_FINGER, "lesson-0");
    driver_choose(driver, DRIVER_FINGER, "try");
    driver_choose(driver, DRIVER_FINGER, "switch");
    driver_await_id(driver, "field");
    driver_run_until(driver, "A draw!", 20 * SCENE_TICK_RATE);
    driver_choose(driver, DRIVER_FINGER, "switch");
    driver_choose(driver, DRIVER_FINGER, "key->");
    driver_await(driver, "You have beaten this lesson");
    driver_choose(driver, DRIVER_FINGER, "switch");
    driver_run_until(driver, "my-step wins!", 20 * SCENE_TICK_RATE);
    driver_choose(driver, DRIVER_FINGER, "switch");
    driver_choose(driver, DRIVER_FINGER, "back");
    assert_sees(driver, "Symbols 1/7");
    arcade_finish(driver, scratch);
}

/* The pseudo-language has brackets of its own, which would be code in a comment. */
TEST(a_translated_comment_changes_no_lessons_score)
{
    struct course courses[2] = {0};
    for (enum course_id id = 0; id < COURSE_COUNT; id++) {
        for (int i = 0; i < 2; i++) {
            assert_true(language_choose(i == 0 ? LANGUAGE_PSEUDO : LANGUAGE_ENGLISH));
            courses[i] = (struct course){.script = &course_scripts[id]};
            job_run(course_step, &courses[i], 1);
        }
        for (int i = 0; i < course_scripts[id].count; i++) {
            const struct lesson *translated = &courses[0].lessons[i];
            const struct lesson *english = &courses[1].lessons[i];
            assert_int_equal(
                strcmp(warrior_text(translated->to_beat), warrior_text(english->to_beat)) != 0,
                english->script->remark != NULL);
            assert_int_equal(challenge_standing(translated->hill)->wins,
                             challenge_standing(english->hill)->wins);
        }
        course_free(&courses[0]);
        course_free(&courses[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_goes_through_every_classic_lesson_and_watches_its_match),
        cmocka_unit_test(beat_it_opens_the_workshop_on_that_lesson_under_classic_rules),
        cmocka_unit_test(leaving_before_the_scores_are_in_is_safe),
        cmocka_unit_test(every_symbol_and_modern_lesson_fits_its_screen),
        cmocka_unit_test(a_lesson_that_is_beaten_stays_marked_and_the_next_one_opens),
        cmocka_unit_test(a_lesson_is_watched_and_beaten_by_touch_alone_at_390x844),
        cmocka_unit_test(a_translated_comment_changes_no_lessons_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
