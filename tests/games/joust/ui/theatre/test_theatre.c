#include "core/os/file.h"
#include "core/scene/theme.h"
#include "core/store/replay_folder.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/game.h"
#include "games/joust/ui/arcade.h"

#include <stdlib.h>
#include <string.h>

/* On ten cells they pass in cycle 5, and blue attacks from cycle 11 and wins in cycle 266. */
static const char blue[] = "a plain rush\n(>)*8(>[-.])*-1\n";
static const char gold[] = "a slow start\n(>)*5(.)*2000\n";

static struct driver *paused_at_the_start(struct scratch *scratch)
{
    struct driver *driver = arcade_match(scratch, "modern", blue, gold);
    driver_tap(driver, 0, "a");
    assert_int_equal(arcade_cycle(driver), 0);
    return driver;
}

TEST(a_pad_pauses_steps_and_jumps_between_events)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    assert_sees(driver, "modern · charge 1 of 42 · 10 cells");
    driver_tap(driver, 0, "dpright dpright dpright dpleft");
    driver_run(driver, 60);
    assert_int_equal(arcade_cycle(driver), 2);
    assert_sees(driver, "at 2:2\npass 3/8");
    driver_tap(driver, 0, "x");
    assert_int_equal(arcade_cycle(driver), 5);
    driver_tap(driver, 0, "x");
    assert_int_equal(arcade_cycle(driver), 11);
    assert_sees(driver, "blue is ahead: it is hauling down gold's flag");
    assert_sees(driver, "\n127\nflag\n");
    driver_shot(driver, "joust-ten-cells");
    driver_tap(driver, 0, "x");
    assert_sees(driver, "blue wins: it brought gold's flag down to 0");
    driver_shot(driver, "joust-charge-won");
    arcade_finish(driver, scratch);
}

TEST(a_pad_plays_both_ways_scrubs_and_picks_charges)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    driver_axis(driver, 0, "righttrigger", 32767);
    driver_run(driver, 60);
    driver_axis(driver, 0, "righttrigger", -32768);
    const int scrubbed = arcade_cycle(driver);
    assert_true(scrubbed > 50);

    driver_tap(driver, 0, "back");
    driver_run(driver, 30);
    assert_in_range(arcade_cycle(driver), 1, scrubbed - 1);
    driver_tap(driver, 0, "x");
    assert_int_equal(arcade_cycle(driver), 11);

    driver_tap(driver, 0, "rightshoulder rightshoulder leftshoulder");
    assert_sees(driver, "charge 2 of 42 · 11 cells");
    assert_int_equal(arcade_cycle(driver), 0);
    driver_tap(driver, 0, "dpdown dpdown dpdown dpdown dpdown dpdown a");
    assert_sees(driver, "1 cycle/s");
    driver_run(driver, 150);
    assert_int_equal(arcade_cycle(driver), 2);
    arcade_finish(driver, scratch);
}

TEST(the_keyboard_has_the_same_controls)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    driver_key(driver, "PageDown Right Right Right Left Up");
    assert_sees(driver, "charge 2 of 42");
    assert_sees(driver, "auto ×2");
    assert_int_equal(arcade_cycle(driver), 2);
    driver_shot(driver, "joust-keyboard");
    driver_key(driver, "Space");
    driver_run_until(driver, "blue wins", 600);
    arcade_finish(driver, scratch);
}

TEST(the_mouse_works_the_strip_the_bar_the_map_and_the_field)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    driver_click(driver, 326, 22);
    assert_sees(driver, "charge 22 of 42 · 10 cells");
    assert_sees(driver, "kettle");

    driver_mouse(driver, 300, 333, true);
    const int middle = arcade_cycle(driver);
    driver_mouse(driver, 639, 100, true);
    driver_mouse(driver, 639, 100, false);
    const int end = arcade_cycle(driver);
    assert_sees(driver, "blue wins");
    assert_in_range(middle, end * 45 / 100, end * 55 / 100);

    driver_click(driver, 320, 190);
    assert_int_equal(arcade_cycle(driver), 0);
    driver_click(driver, 320, 280);
    const int picked = arcade_cycle(driver);
    assert_in_range(picked, 20, end - 20);
    driver_wheel(driver, -2);
    assert_int_equal(arcade_cycle(driver), picked + 2);
    driver_click(driver, 320, 100);
    driver_run(driver, 60);
    assert_true(arcade_cycle(driver) > picked + 2);
    arcade_finish(driver, scratch);
}

TEST(a_pad_reads_and_steps_through_both_sources_on_a_page_of_their_own)
{
    struct scratch *scratch = scratch_new();
    struct buffer text = {0};
    fixture_repeat(&text, "remark\n", 76);
    buffer_splice(&text, 0, 0, gold, strlen(gold));
    struct driver *driver = arcade_match(scratch, "modern", blue, text.data);
    driver_tap(driver, 0, "start");
    assert_scene(driver, "sources");
    driver_tap(driver, 0, "dpdown rightshoulder");
    assert_lacks(driver_text(driver), "\n25\n");
    driver_tap(driver, 0, "a dpdown rightshoulder");
    assert_sees(driver, "\n25\n");
    driver_shot(driver, "joust-sources");

    driver_tap(driver, 0, "x x dpright");
    assert_int_equal(arcade_cycle(driver), 12);
    assert_sees(driver, "\npass 1\n");
    assert_lacks(driver_text(driver), "\n25\n");
    driver_tap(driver, 0, "b");
    driver_run(driver, 60);
    assert_scene(driver, "theatre");
    assert_int_equal(arcade_cycle(driver), 12);

    driver_click(driver, 500, 260);
    driver_wheel(driver, -30);
    assert_sees(driver, "\n78\n");
    buffer_free(&text);
    arcade_finish(driver, scratch);
}

TEST(losing_the_focus_pauses)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "modern", blue, gold);
    driver_run(driver, 120);
    driver_focus(driver, false);
    const int cycle = arcade_cycle(driver);
    driver_run(driver, 120);
    assert_true(cycle > 0);
    assert_int_equal(arcade_cycle(driver), cycle);
    arcade_finish(driver, scratch);
}

TEST(a_match_ends_with_its_summary_and_is_saved_once)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "classic", "(>)*150(-)*128", "(.)*900<");
    driver_tap(driver, 0, "dpup dpup dpup");
    for (int round = 0; round < 2; round++) {
        driver_run(driver, 21 * 70);
        assert_scene(driver, "joust summary");
        assert_sees(driver, " wins the match");
        assert_sees(driver, "20 charges under classic rules, 0 drawn");
        driver_shot(driver, "joust-summary");
        assert_int_equal(arcade_replay_count(driver), 1);
        driver_choose(driver, 0, "Watch again");
        assert_sees(driver, "charge 1 of 20");
    }
    assert_int_equal(driver_stop(driver), 0);
    driver = arcade_title(scratch);
    assert_int_equal(arcade_replay_count(driver), 1);
    arcade_finish(driver, scratch);
}

TEST(going_past_the_last_charge_skips_to_the_result)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    driver_hold(driver, 0, "rightshoulder", true);
    driver_run_until(driver, "blue wins the match", 600);
    driver_hold(driver, 0, "rightshoulder", false);
    assert_sees(driver, "\nblue\n42\ngold\n0\n");
    driver_choose(driver, 0, "Look through the charges");
    assert_scene(driver, "theatre");
    assert_sees(driver, "charge 42 of 42");
    arcade_finish(driver, scratch);
}

TEST(a_kept_match_verifies_and_plays_after_its_files_are_gone)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    driver_tap(driver, 0, "y");
    assert_sees(driver, "kept in Replays");
    struct replay_folder_list list = replay_folder_list(driver_host(driver)->store);
    assert_int_equal(list.count, 1);
    assert_true(replay_folder_is_kept(&list.entries[0].file));
    char *path = replay_folder_path(driver_host(driver)->store, &list.entries[0].file);
    replay_folder_list_free(&list);
    assert_int_equal(driver_stop(driver), 0);

    struct error error;
    struct replay replay;
    assert_true(file_remove(scratch_path(scratch, "blue.bf"), &error));
    assert_true(file_remove(scratch_path(scratch, "gold.bf"), &error));
    assert_true(replay_folder_read(path, &replay, &error));
    assert_true(joust_game.hosted->verify(&replay, NULL, &error));
    replay.summary.score[0]--;
    assert_false(joust_game.hosted->verify(&replay, NULL, &error));
    replay_free(&replay);

    driver = DRIVER_START(&arcade_games, scratch, "replay", path);
    driver_run_until(driver, "blue wins: it brought gold's flag down to 0", 700);
    assert_int_equal(driver_stop(driver), 0);

    driver = arcade_title(scratch);
    driver_drop(driver, path);
    assert_scene(driver, "theatre");
    driver_tap(driver, 0, "b");
    assert_int_equal(arcade_replay_count(driver), 1);
    free(path);
    arcade_finish(driver, scratch);
}

TEST(a_warrior_that_does_not_parse_is_refused_with_its_place)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_title(scratch);
    const char *const paths[] = {scratch_write(scratch, "good.bf", blue),
                                 scratch_write(scratch, "bad.bf", "fine\n>>[-")};
    const struct game_files files = {paths, COUNT_OF(paths), NULL};
    struct error error;
    assert_null(joust_game.hosted->open_files(driver_host(driver), &files, &error));
    assert_contains(error.message, "bad.bf:2:3: ");
    arcade_finish(driver, scratch);
}

static void assert_margins_are_clear(struct driver *driver)
{
    const struct canvas *canvas = &driver_screen(driver)->canvas;
    for (int y = 0; y < THEME_CONTENT_HEIGHT; y++) {
        for (int x = 0; x < THEME_MARGIN; x++) {
            assert_int_equal(canvas_row(canvas, y)[x], THEME_BACKGROUND);
            assert_int_equal(canvas_row(canvas, y)[SCREEN_WIDTH - 1 - x], THEME_BACKGROUND);
        }
    }
}

TEST(long_foreign_names_and_a_huge_line_keep_to_the_layout)
{
    struct scratch *scratch = scratch_new();
    struct buffer huge = {0};
    fixture_repeat(&huge, "+-", 400000);
    buffer_splice(&huge, 0, 0, ">[", 2);
    buffer_printf(&huge, "](>)*120(>(+)*3[-])*-1");
    struct driver *driver = DRIVER_START(
        &arcade_games, scratch, "joust",
        scratch_write(scratch, "the_longest_name_that_anyone_ever_gave_to_a_warrior.v2.bf",
                      huge.data),
        scratch_write(
            scratch, "Рыцарь_печального_образа_騎士の名前はとても長い.bf",
            "Комментарий без единого пробела:騎士騎士騎士騎士騎士騎士騎士騎士騎士\x1b\n(>[-])*-1"));
    driver_run(driver, 200);
    assert_sees(driver, "the_longest…a_warrior.v2");
    assert_sees(driver, "at 1:8000");
    assert_margins_are_clear(driver);
    driver_shot(driver, "joust-long-names");
    driver_run_until(driver, " wins: ", 600);
    assert_margins_are_clear(driver);
    buffer_free(&huge);
    arcade_finish(driver, scratch);
}

TEST(empty_warriors_draw)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "modern", "", "");
    assert_sees(driver, "the program has ended");
    driver_tap(driver, 0, "x");
    assert_sees(driver, "A draw: both flags still fly after 100000 cycles");
    driver_shot(driver, "joust-draw");
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_pauses_steps_and_jumps_between_events),
        cmocka_unit_test(a_pad_plays_both_ways_scrubs_and_picks_charges),
        cmocka_unit_test(the_keyboard_has_the_same_controls),
        cmocka_unit_test(the_mouse_works_the_strip_the_bar_the_map_and_the_field),
        cmocka_unit_test(a_pad_reads_and_steps_through_both_sources_on_a_page_of_their_own),
        cmocka_unit_test(losing_the_focus_pauses),
        cmocka_unit_test(a_match_ends_with_its_summary_and_is_saved_once),
        cmocka_unit_test(going_past_the_last_charge_skips_to_the_result),
        cmocka_unit_test(a_kept_match_verifies_and_plays_after_its_files_are_gone),
        cmocka_unit_test(a_warrior_that_does_not_parse_is_refused_with_its_place),
        cmocka_unit_test(long_foreign_names_and_a_huge_line_keep_to_the_layout),
        cmocka_unit_test(empty_warriors_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
