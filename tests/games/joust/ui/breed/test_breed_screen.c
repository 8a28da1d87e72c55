#include "core/base/memory.h"
#include "core/job/job.h"
#include "games/joust/ui/arcade.h"

#include <stdlib.h>

/* With "hills/spring" as the chosen hill. */
static struct driver *visit(struct scratch *scratch, const char *id)
{
    char *settings =
        memory_printf("[joust]\nhill = %s\nfolder_1 = %s\nfolder_1_rules = modern\n",
                      arcade_write_modern_hill(scratch), scratch_path(scratch, "hills/spring"));
    scratch_write(scratch, "data/settings.ini", settings);
    free(settings);
    return arcade_visit(scratch, id);
}

static void await_first_place(struct driver *driver)
{
    driver_await(driver, "The best so far\n1st\namong 5");
}

TEST(a_pad_breeds_a_champion_and_saves_it_in_the_workshop_with_or_without_threads)
{
    for (int threads = 0; threads <= 1; threads++) {
        struct scratch *scratch = arcade_scratch();
        job_use_threads(threads);
        struct driver *driver = visit(scratch, "breed");
        driver_await(driver, "The best of 4");
        driver_shot(driver, "breed-setup");
        driver_choose(driver, 0, "start");
        await_first_place(driver);
        driver_tap(driver, 0, "x");
        assert_scene(driver, "theatre");
        assert_sees(driver, "bred");
        driver_tap(driver, 0, "b a");
        driver_await(driver, "1st of 5");
        assert_sees(driver, "bred\nunsaved");
        driver_tap(driver, 0, "y a");
        assert_contains(scratch_read(scratch, "data/warriors/bred.bfjoust"), ">");
        driver_tap(driver, 0, "b");
        assert_scene(driver, "joust title");
        arcade_finish(driver, scratch);
    }
}

TEST(leaving_and_quitting_keep_the_best_as_a_draft)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = visit(scratch, "hill");
    driver_await(driver, "4 warriors");
    arcade_command(driver, "breed");
    driver_choose(driver, 0, "start");
    driver_await(driver, "The best so far");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "hill");
    assert_sees(driver, "kept as a draft");
    arcade_command(driver, "write");
    driver_run_until(driver, ": bred", 2);
    driver_choose(driver, 0, "later");

    driver_await(driver, " of 5");
    arcade_command(driver, "breed");
    driver_await_scene(driver, "breed");
    driver_choose(driver, 0, "start");
    driver_await(driver, "markov\n↑");
    assert_int_equal(driver_stop(driver), 0);
    driver = arcade_title(scratch);
    assert_int_equal(arcade_draft_count(driver), 2);
    arcade_finish(driver, scratch);
}

/* A browser's tab that is closed gets no chance to save. */
TEST(the_best_is_in_a_draft_while_the_search_runs_and_in_none_once_it_is_saved)
{
    struct scratch *scratch = arcade_scratch();
    job_use_threads(false);
    struct driver *driver = visit(scratch, "breed");
    driver_await(driver, "The best of 4");
    driver_choose(driver, 0, "start");
    await_first_place(driver);
    for (int ticks = 0; ticks < SCENE_TICK_RATE && arcade_draft_count(driver) == 0; ticks++) {
        driver_run(driver, 1);
    }
    assert_int_equal(arcade_draft_count(driver), 1);
    driver_tap(driver, 0, "a");
    driver_await(driver, "bred\nunsaved");
    driver_tap(driver, 0, "y a");
    assert_int_equal(arcade_draft_count(driver), 0);
    arcade_finish(driver, scratch);
    job_use_threads(true);
}

TEST(tuning_changes_the_counts_keeps_the_comments_and_can_be_undone)
{
    static const char text[] = "my own words\n(>(+)*1)*2 (>)*1 (>[-])*2 more words\n";
    struct scratch *scratch = arcade_scratch();
    const char *path = scratch_write(scratch, "mine.bf", text);
    struct driver *driver = visit(scratch, "workshop");
    driver_drop(driver, path);
    driver_key(driver, "Ctrl+T");
    driver_await(driver, "markov\n↑");
    driver_shot(driver, "tune");
    driver_key(driver, "Return");
    driver_await(driver, "Tuned.");
    driver_await(driver, "since saved");
    driver_key(driver, "Ctrl+S");
    assert_string_not_equal(scratch_read(scratch, "mine.bf"), text);
    assert_contains(scratch_read(scratch, "mine.bf"), "my own words\n(>(+)*");
    assert_contains(scratch_read(scratch, "mine.bf"), " more words\n");
    driver_key(driver, "Ctrl+Z Ctrl+S");
    assert_string_equal(scratch_read(scratch, "mine.bf"), text);

    driver_key(driver, "Ctrl+A");
    driver_type(driver, ">>>");
    driver_key(driver, "Ctrl+T");
    driver_await(driver, "Cannot tune");
    driver_key(driver, "Return");
    assert_scene(driver, "workshop");
    arcade_finish(driver, scratch);
}

TEST(the_setup_refuses_an_empty_hill_and_offers_opponents_of_all_kinds)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "breed");
    driver_choose(driver, 0, "hill");
    driver_await(driver, "This hill has no warriors");
    driver_choose(driver, 0, "start");
    assert_sees(driver, "Cannot breed");
    driver_tap(driver, 0, "a");
    driver_select(driver, 0, "hill");
    driver_tap(driver, 0, "dpleft");
    driver_choose(driver, 0, "against");
    driver_choose(driver, 0, "start");
    driver_await(driver, "against all kinds");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(by_touch_alone_at_390x844)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = visit(scratch, "breed");
    driver_use_touch(driver, 390, 844);
    driver_step(driver, DRIVER_FINGER, "against", 1);
    assert_sees(driver, "opponents of every strategy");
    driver_choose(driver, DRIVER_FINGER, "start");
    driver_await_id(driver, "take");
    assert_sees(driver, "against all kinds");
    driver_choose(driver, DRIVER_FINGER, "field");
    assert_scene(driver, "theatre");
    driver_choose(driver, DRIVER_FINGER, "back");
    driver_choose(driver, DRIVER_FINGER, "take");
    driver_await_scene(driver, "workshop");
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_pad_breeds_a_champion_and_saves_it_in_the_workshop_with_or_without_threads),
        cmocka_unit_test(leaving_and_quitting_keep_the_best_as_a_draft),
        cmocka_unit_test(the_best_is_in_a_draft_while_the_search_runs_and_in_none_once_it_is_saved),
        cmocka_unit_test(tuning_changes_the_counts_keeps_the_comments_and_can_be_undone),
        cmocka_unit_test(the_setup_refuses_an_empty_hill_and_offers_opponents_of_all_kinds),
        cmocka_unit_test(by_touch_alone_at_390x844),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
