#include "core/base/memory.h"
#include "core/input/devices.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "games/joust/ui/arcade.h"

#include <stdio.h>
#include <stdlib.h>

static void write_yours(struct scratch *scratch)
{
    scratch_write(scratch, "data/warriors/rusher.bf", "(>)*9(>[-])*-1");
    scratch_write(scratch, "data/warriors/sitter.bf", "sits (.)*5");
    scratch_write(scratch, "data/warriors/faller.bf", "<");
}

/* Quick warriors of many strengths: each waits for a while, and then rides off the tape. They are
 * written plainly, since thousands of durable writes would take longer than the test. */
static const char *write_crowd(struct scratch *scratch, int count)
{
    const char *folder = scratch_path(scratch, "crowd");
    struct error error;
    assert_true(file_make_folder(folder, &error));
    for (int i = 0; i < count; i++) {
        char *path = memory_printf("%s/knight-%03d.bf", folder, i);
        FILE *file = fopen(path, "w");
        assert_non_null(file);
        fprintf(file, "(.)*%d<", i + 1);
        fclose(file);
        free(path);
    }
    return folder;
}

TEST(a_pad_sees_both_house_hills_and_every_ranking)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "Hill");
    driver_await(driver, "15 warriors");
    assert_sees(driver, "classic rules, ranked by wins");
    assert_sees(driver, "1st of 15");
    driver_tap(driver, 0, "dpdown dpdown dpright dpright dpright dpright dpright");
    driver_shot(driver, "hill");
    driver_tap(driver, 0, "x");
    assert_sees(driver, "ranked by points");
    driver_tap(driver, 0, "x x");
    assert_sees(driver, "ranked by traditional");
    driver_tap(driver, 0, "x");
    assert_sees(driver, "ranked by iterated");
    driver_tap(driver, 0, "y");
    driver_await(driver, "42 charges a match");
    assert_sees(driver, "modern rules, ranked by markov");
    driver_shot(driver, "hill-modern");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    assert_sees(driver, "modern");
    arcade_finish(driver, scratch);
}

TEST(a_cell_opens_its_own_match_by_pad_or_mouse)
{
    struct scratch *scratch = arcade_scratch();
    write_yours(scratch);
    struct driver *driver = arcade_visit(scratch, "Hill");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "3 warriors");
    assert_sees(driver, "rusher\n1st of 3\n20\n0\nsitter\n2nd of 3");
    driver_tap(driver, 0, "dpdown dpright");
    assert_sees(driver, "sitter\n2nd of 3\n20\n0\nfaller\n3rd of 3");
    driver_shot(driver, "hill-yours");
    driver_tap(driver, 0, "a");
    assert_scene(driver, "theatre");
    assert_sees(driver, "faller");
    assert_lacks(driver_text(driver), "rusher");
    driver_tap(driver, 0, "b");

    driver_click(driver, 210, 280); /* The last row's first cell. */
    assert_scene(driver, "theatre");
    assert_sees(driver, "rusher");
    assert_lacks(driver_text(driver), "sitter");
    driver_tap(driver, 0, "b rightshoulder");
    driver_await(driver, "18 warriors");
    arcade_finish(driver, scratch);
}

TEST(a_broken_file_is_listed_and_joins_the_hill_once_mended)
{
    struct scratch *scratch = arcade_scratch();
    write_yours(scratch);
    scratch_write(scratch, "data/warriors/unfinished.bf", "a loop\n>>>>>>[-");
    struct driver *driver = arcade_visit(scratch, "Hill");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "3 warriors");
    assert_sees(driver, "1 left out:\nunfinished.bf\n2:7: ");
    driver_tap(driver, 0, "back");
    assert_sees(driver, ">>>>>>[-");
    driver_shot(driver, "hill-left-out");
    driver_tap(driver, 0, "a");
    driver_await(driver, "There will be a score");
    driver_tap(driver, 0, "dpright x y b"); /* The cursor starts at the error. */
    driver_await(driver, "4 warriors");
    assert_lacks(driver_text(driver), "left out");
    arcade_finish(driver, scratch);
}

TEST(a_hill_that_arrives_as_its_errors_are_opened_can_be_drawn)
{
    struct scratch *scratch = arcade_scratch();
    write_yours(scratch);
    scratch_write(scratch, "data/warriors/unfinished.bf", "[-");
    struct driver *driver = arcade_visit(scratch, "Hill");
    driver_hold(driver, 0, "rightshoulder", true);
    /* A press in every tick, so that one of them falls in the tick that brings the hill. */
    for (int tick = 0; tick < 60000 && driver_in(driver, "hill"); tick++) {
        devices_press(driver_services(driver)->devices, DEVICE_FIRST_PAD, CODE_PAD_BACK, false);
        devices_press(driver_services(driver)->devices, DEVICE_FIRST_PAD, CODE_PAD_BACK, true);
        clock_sleep(CLOCK_MILLISECOND);
        driver_run(driver, 1);
    }
    assert_scene(driver, "left out");
    assert_sees(driver, "1st of 3");
    arcade_finish(driver, scratch);
}

TEST(an_empty_hill_says_what_to_do_and_leads_to_the_workshop)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = arcade_visit(scratch, "Hill");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "A hill needs two warriors");
    driver_shot(driver, "hill-empty");
    driver_tap(driver, 0, "a");
    assert_scene(driver, "workshop");
    driver_tap(driver, 0, "b");
    driver_await(driver, "A hill needs two warriors");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(a_long_computation_shows_its_progress_and_can_be_cancelled)
{
    testing_needs_posix("quick folders of 2,000 files, which Wine searches anew for each");
    struct scratch *scratch = arcade_scratch();
    const char *crowd = write_crowd(scratch, 2000);
    struct driver *driver = arcade_visit(scratch, "Hill");
    driver_drop(driver, crowd);
    driver_await(driver, "of 1999000 matches");
    driver_shot(driver, "hill-progress");
    driver_tap(driver, 0, "b");
    assert_sees(driver, "Cancelled");
    scratch_write(scratch, "crowd/one-too-many.bf", "");
    driver_tap(driver, 0, "a");
    driver_await(driver, "limit of 2,000");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    arcade_finish(driver, scratch);
}

TEST(a_large_hill_scrolls_to_its_far_corner)
{
    struct scratch *scratch = arcade_scratch();
    const char *crowd = write_crowd(scratch, 118);
    scratch_write(scratch,
                  "crowd/騎士 Ærøskøbing, with a name that goes on and on and on and on.bf",
                  "(.)*999<");
    scratch_write(scratch, "crowd/worst.bf", "<");
    struct driver *driver = arcade_visit(scratch, "Hill");
    driver_drop(driver, crowd);
    driver_await(driver, "all 7140 matches");
    assert_sees(driver, "騎士 Ærø");
    assert_lacks(driver_text(driver), "a name that goes");
    assert_lacks(driver_text(driver), "worst");
    for (int page = 0; page < 8; page++) {
        driver_tap(driver, 0, "righttrigger");
    }
    assert_sees(driver, "worst\n120th of 120");
    driver_shot(driver, "hill-large");
    driver_click(driver, 477, 185); /* The overview's top left. */
    assert_sees(driver, "\n1st of 120");
    driver_wheel(driver, -10);
    assert_sees(driver, "\n31st of 120");
    arcade_finish(driver, scratch);
}

TEST(cells_show_margins_columns_have_names_and_the_cursor_keeps_its_column)
{
    struct scratch *scratch = arcade_scratch();
    write_yours(scratch);
    struct driver *driver = arcade_visit(scratch, "Hill");
    driver_tap(driver, 0, "rightshoulder");
    driver_await(driver, "3 warriors");
    assert_sees(driver, "\nfaller\n3\nfaller\n0\n-20\n-20\n");
    driver_tap(driver, 0, "dpdown");
    assert_sees(driver, "sitter\n2nd of 3\n1\nwon\n1\nlost\n0\ntied");
    driver_tap(driver, 0, "dpdown");
    assert_sees(driver, "faller\n3rd of 3\n0\n20\nsitter\n2nd of 3");

    driver_click(driver, 620, 110); /* The last block of the match's strip. */
    assert_sees(driver, "charge 20 of 20");
    driver_tap(driver, 0, "b dpup a");
    assert_scene(driver, "profile");
    assert_sees(driver, "\nsitter\n");
    arcade_finish(driver, scratch);
}

TEST(namesakes_can_be_told_apart_and_what_is_no_warrior_is_listed)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "data/warriors/rush.bf", "(>)*133(>[-])*-1");
    scratch_write(scratch, "data/warriors/rush.txt", "(>)*133(>[+])*-1");
    scratch_write(scratch, "data/warriors/champion.bf", "(>)*132(>[-])*-1");
    scratch_write(scratch, "data/warriors/LICENSE", "Do as you like.");
    scratch_write(scratch, "data/warriors/old/one.bf", "<");
    struct driver *driver = arcade_visit(scratch, "Hill");
    driver_tap(driver, 0, "leftshoulder");
    driver_await(driver, "18 warriors");
    assert_sees(driver, "\nrush.bf\n");
    assert_sees(driver, "\nrush.txt\n");
    assert_sees(driver, "\nchampion\n");
    assert_sees(driver, "\nchampion (house)\n");
    assert_sees(driver, "2 left out:\nLICENSE\nis ");
    driver_shot(driver, "hill-namesakes");
    arcade_command(driver, "See what was left out");
    driver_choose(driver, 0, "old");
    assert_scene(driver, "left out");
    assert_contains(driver_focused_text(driver), "folder");
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_sees_both_house_hills_and_every_ranking),
        cmocka_unit_test(a_cell_opens_its_own_match_by_pad_or_mouse),
        cmocka_unit_test(a_broken_file_is_listed_and_joins_the_hill_once_mended),
        cmocka_unit_test(a_hill_that_arrives_as_its_errors_are_opened_can_be_drawn),
        cmocka_unit_test(an_empty_hill_says_what_to_do_and_leads_to_the_workshop),
        cmocka_unit_test(a_long_computation_shows_its_progress_and_can_be_cancelled),
        cmocka_unit_test(a_large_hill_scrolls_to_its_far_corner),
        cmocka_unit_test(cells_show_margins_columns_have_names_and_the_cursor_keeps_its_column),
        cmocka_unit_test(namesakes_can_be_told_apart_and_what_is_no_warrior_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
