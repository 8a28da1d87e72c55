#include "core/text/text.h"
#include "games/joust/ui/arcade.h"

#include <stdio.h>

TEST(a_pad_goes_through_every_classic_lesson_and_watches_its_match)
{
    static const int history[] = {76, 103, 140, 181, 209};
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "Lessons");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "out of 300");
    assert_sees(driver, "2009 article");
    for (size_t i = 0; i < COUNT_OF(history); i++) {
        char text[32];
        snprintf(text, sizeof text, "the article got %d", history[i]);
        assert_sees(driver, text);
        assert_lacks(driver_text(driver), TEXT_ELLIPSIS);
        driver_run(driver, 6 * SCENE_TICK_RATE);
        snprintf(text, sizeof text, "lesson-%zu", i + 1);
        driver_shot(driver, text);
        driver_tap(driver, 0, "a");
        assert_scene(driver, "theatre");
        snprintf(text, sizeof text, "lesson%zu", i + 1);
        assert_sees(driver, text);
        driver_tap(driver, 0, "b dpright");
    }
    driver_select(driver, 0, "It overshoots");
    assert_sees(driver, "135 cells");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(beat_it_opens_the_workshop_on_that_lesson_under_classic_rules)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "data/settings.ini", "[joust]\nrules = modern\n");
    struct driver *driver = arcade_visit(scratch, "Lessons");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "out of 300");
    driver_choose(driver, 0, "Beat it");
    driver_await(driver, " to beat");
    assert_sees(driver, "my-lesson1");
    assert_sees(driver, "classic rules");
    driver_type(driver, "(>(+)*3>(-)*3)*5");
    driver_await(driver, " is beaten");
    driver_shot(driver, "workshop-beaten");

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
    struct driver *driver = arcade_visit(scratch, "Lessons");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(every_symbol_and_modern_lesson_fits_its_screen)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "Lessons");
    for (int course = 0; course < 2; course++) {
        driver_await(driver, course == 0 ? "Your turn" : "Beat it");
        for (int i = 0; i < (course == 0 ? 7 : 5); i++) {
            char name[32];
            snprintf(name, sizeof name, "lesson-%s-%d", course == 0 ? "symbol" : "modern", i + 1);
            assert_lacks(driver_text(driver), TEXT_ELLIPSIS);
            driver_run(driver, 4 * SCENE_TICK_RATE);
            driver_shot(driver, name);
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
    struct driver *driver = arcade_visit(scratch, "Lessons");
    driver_await(driver, "Your turn");
    assert_sees(driver, "Symbols 0/7");
    driver_choose(driver, 0, "Your turn");
    driver_await(driver, "0 to beat");
    assert_sees(driver, "modern rules, straw-man");
    driver_tap(driver, 0, "a"); /* The palette starts on >. */
    driver_await(driver, "You have beaten this lesson");
    driver_shot(driver, "workshop-exercise");
    driver_tap(driver, 0, "b");
    assert_sees(driver, "Symbols 1/7");
    assert_sees(driver, "Step\n" TEXT_STAR);
    assert_int_equal(driver_stop(driver), 0);

    assert_contains(scratch_read(scratch, "data/settings.ini"), "lessons_beaten = step\n");
    driver = arcade_visit(scratch, "Lessons");
    driver_await(driver, "< steps one cell back");
    assert_int_equal(driver_services(driver)->notice_ticks, 0);
    driver_shot(driver, "lesson-marked");
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_goes_through_every_classic_lesson_and_watches_its_match),
        cmocka_unit_test(beat_it_opens_the_workshop_on_that_lesson_under_classic_rules),
        cmocka_unit_test(leaving_before_the_scores_are_in_is_safe),
        cmocka_unit_test(every_symbol_and_modern_lesson_fits_its_screen),
        cmocka_unit_test(a_lesson_that_is_beaten_stays_marked_and_the_next_one_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
