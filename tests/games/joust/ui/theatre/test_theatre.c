#include "core/app/app.h"
#include "core/job/job.h"
#include "core/os/file.h"
#include "core/sim/replay_link.h"
#include "core/store/replay_folder.h"
#include "core/ui/theme.h"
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

static void command(struct driver *driver, const char *id)
{
    driver_choose(driver, 0, "menu");
    driver_choose(driver, 0, id);
    driver_run(driver, 1);
}

/* That far across and down a control, in percent. */
static void point_within(struct driver *driver, const char *id, int across, int down, bool pressed)
{
    const struct rect rect = driver_rect(driver, id);
    driver_mouse(driver, rect.x + rect.w * across / 100, rect.y + rect.h * down / 100, pressed);
}

static void click_within(struct driver *driver, const char *id, int across, int down)
{
    point_within(driver, id, across, down, true);
    point_within(driver, id, across, down, false);
}

TEST(a_pad_pauses_steps_and_jumps_between_events)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    assert_sees(driver, "modern rules · charge 1 of 42 · 10 cells");
    driver_tap(driver, 0, "dpright dpright dpright dpleft");
    driver_run(driver, 60);
    assert_int_equal(arcade_cycle(driver), 2);
    assert_sees(driver, "line 2:2\nrepeat 3 of 8");
    driver_tap(driver, 0, "x");
    assert_int_equal(arcade_cycle(driver), 5);
    driver_tap(driver, 0, "x");
    assert_int_equal(arcade_cycle(driver), 11);
    assert_sees(driver, "blue is attacking gold's flag, which is 127 from 0");
    assert_sees(driver, "\n127\nflag\n");
    driver_shot(driver, "joust-ten-cells");
    driver_tap(driver, 0, "x");
    assert_sees(driver, "blue wins! gold never stirred while its flag was taken");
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
    click_within(driver, "charges", 52, 50);
    assert_sees(driver, "charge 22 of 42 · 10 cells");
    assert_sees(driver, "kettle");

    point_within(driver, "time", 50, 50, true);
    const int middle = arcade_cycle(driver);
    click_within(driver, "field", 99, 50);
    const int end = arcade_cycle(driver);
    assert_sees(driver, "blue wins");
    assert_in_range(middle, end * 45 / 100, end * 55 / 100);

    click_within(driver, "map", 50, 2);
    assert_int_equal(arcade_cycle(driver), 0);
    click_within(driver, "map", 50, 65);
    const int picked = arcade_cycle(driver);
    assert_in_range(picked, 20, end - 20);
    driver_wheel(driver, -2);
    assert_int_equal(arcade_cycle(driver), picked + 2);
    driver_choose(driver, DRIVER_MOUSE, "field");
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
    command(driver, "code");
    assert_scene(driver, "sources");
    driver_tap(driver, 0, "dpdown rightshoulder");
    assert_lacks(driver_text(driver), "\n25\n");
    driver_tap(driver, 0, "a dpdown rightshoulder");
    assert_sees(driver, "\n25\n");
    driver_shot(driver, "joust-sources");

    driver_tap(driver, 0, "x x dpright");
    assert_int_equal(arcade_cycle(driver), 12);
    assert_sees(driver, "\nrepeat 1\n");
    assert_lacks(driver_text(driver), "\n25\n");
    driver_tap(driver, 0, "b");
    driver_run(driver, 60);
    assert_scene(driver, "theatre");
    assert_int_equal(arcade_cycle(driver), 12);

    driver_choose(driver, DRIVER_MOUSE, "right-code");
    assert_scene(driver, "sources");
    point_within(driver, "right-code", 50, 50, false);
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
        assert_sees(driver, "20 charges, 0 drawn · classic rules");
        driver_shot(driver, "joust-summary");
        assert_int_equal(arcade_replay_count(driver), 1);
        driver_choose(driver, 0, "again");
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
    assert_sees(driver, "\n42\n:\n0\nblue\ngold\n");
    driver_choose(driver, 0, "stay");
    assert_scene(driver, "theatre");
    assert_sees(driver, "charge 42 of 42");
    arcade_finish(driver, scratch);
}

/* Blue takes the flag of the shorter tapes, and rides into gold's decoy on the longer. */
static struct driver *mixed_match(struct scratch *scratch)
{
    return arcade_match(scratch, "modern", "(>)*12(>[-.])*-1", ">(+)*40(>)*8(>[-.])*-1");
}

TEST(the_summary_gives_reasons_and_each_plays_an_example)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = mixed_match(scratch);
    command(driver, "result");
    driver_await(driver, "What decided the charges");
    assert_sees(driver, "\n8\nblue rode past the flag and off the tape\n"
                        "sieve and kettle on 10-13 cells\n");
    assert_sees(driver, "blue lost the race by ");
    driver_shot(driver, "joust-reasons");
    driver_choose(driver, 0, "reason-0");
    assert_scene(driver, "theatre");
    assert_sees(driver, "highlight · charge ");
    assert_sees(driver, " charges alike. ");
    driver_run_until(driver, "What decided the charges", 20 * SCENE_TICK_RATE);
    driver_choose(driver, DRIVER_MOUSE, "reason-1");
    driver_run(driver, 2);
    assert_scene(driver, "theatre");
    arcade_finish(driver, scratch);
}

TEST(highlights_play_three_charges_in_under_a_minute)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = mixed_match(scratch);
    driver_tap(driver, 0, "dpdown dpdown dpdown dpdown dpdown");
    command(driver, "highlights");
    driver_await(driver, "highlight · charge ");
    driver_shot(driver, "joust-highlight");
    const long start = driver_ticks(driver);
    int charges = 0;
    for (bool ended = false; !driver_in(driver, "joust summary"); driver_run(driver, 30)) {
        const bool was_ended = ended;
        ended = strstr(driver_text(driver), " wins! ") != NULL;
        charges += ended && !was_ended;
        assert_true(driver_ticks(driver) - start < 60L * SCENE_TICK_RATE);
    }
    assert_int_equal(charges, 3);
    assert_string_equal(driver_focused(driver, 0), "done");
    arcade_finish(driver, scratch);
}

/* Of the strip's pixels, those in the colour of a charge that is yet to be played. */
static int blank_pixels(struct driver *driver)
{
    const struct rect strip = driver_rect(driver, "charges");
    const struct canvas *canvas = &driver_screen(driver)->canvas;
    int count = 0;
    for (int x = strip.x; x < strip.x + strip.w; x++) {
        count += canvas_row(canvas, strip.y + strip.h / 2)[x] == THEME_LINE;
    }
    return count;
}

TEST(the_strip_hides_the_winners_to_come_until_asked)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    driver_run(driver, 60);
    const int blank = blank_pixels(driver);
    assert_true(blank >= JOUST_MAX_CHARGES);
    command(driver, "reveal");
    assert_int_equal(blank_pixels(driver), 0);
    command(driver, "reveal");
    assert_int_equal(blank_pixels(driver), blank);
    arcade_finish(driver, scratch);
}

TEST(a_flag_that_survives_0_is_marked_in_play)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "modern", "(>)*9(+)*250>", "");
    driver_run_until(driver, "safe!", 15 * SCENE_TICK_RATE);
    assert_sees(driver, "gold's flag touches 0 and survives");
    driver_shot(driver, "joust-close-call");
    arcade_finish(driver, scratch);
}

static void export_and_wait(struct driver *driver)
{
    arcade_command(driver, "export");
    assert_scene(driver, "export");
    while (driver_in(driver, "export")) {
        driver_run(driver, 1);
    }
}

TEST(the_menu_exports_the_charge_without_threads_and_says_where)
{
    job_use_threads(false);
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "modern", "(>)*12", "");
    driver_tap(driver, 0, "a rightshoulder");
    arcade_command(driver, "export");
    driver_run(driver, 5);
    driver_shot(driver, "joust-export");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "theatre");
    assert_int_equal(file_inspect(scratch_path(scratch, "data/exports")).kind, FILE_MISSING);

    export_and_wait(driver);
    const char *gif = scratch_path(scratch, "data/exports/blue-vs-gold-charge-2.gif");
    assert_contains(driver_services(driver)->notice, gif);
    driver_shot(driver, "joust-exported");
    assert_memory_equal(scratch_read(scratch, "data/exports/blue-vs-gold-charge-2.gif"), "GIF89a",
                        6);
    assert_memory_equal(scratch_read(scratch, "data/exports/blue-vs-gold-charge-2.png"), "\x89PNG",
                        4);
    export_and_wait(driver);
    assert_contains(driver_services(driver)->notice, "blue-vs-gold-charge-2_2.gif");
    assert_int_equal(arcade_cycle(driver), 0);
    arcade_finish(driver, scratch);
    job_use_threads(true);
}

TEST(an_export_that_cannot_be_written_says_why)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/exports", "in the way");
    struct driver *driver = arcade_match(scratch, "modern", "<", "");
    export_and_wait(driver);
    assert_contains(driver_services(driver)->notice, "The export failed: ");
    assert_contains(driver_services(driver)->notice, "data/exports");
    arcade_finish(driver, scratch);
}

static struct replay_moment linked_moment;

static void follow_link(const char *fragment)
{
    struct replay replay;
    struct error error;
    assert_true(replay_link_decode(fragment, &replay, &linked_moment, &error));
    assert_true(joust_game.hosted->verify(&replay, NULL, &error));
    replay_free(&replay);
}

TEST(where_links_are_offered_one_holds_the_match_and_the_moment)
{
    static const struct desktop_sharing sharing = {.copy_link = follow_link};
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    driver_tap(driver, 0, "rightshoulder dpright dpright dpright start");
    assert_false(driver_has(driver, "link"));
    driver_tap(driver, 0, "b");
    struct services *services = driver_services(driver);
    const struct desktop *real = services->desktop;
    struct desktop browser = *real;
    browser.sharing = &sharing;
    services->desktop = &browser;
    command(driver, "link");
    services->desktop = real;
    assert_int_equal(linked_moment.part, 2);
    assert_int_equal(linked_moment.tick, 3);
    arcade_finish(driver, scratch);
}

TEST(a_theatre_goes_to_the_moment_asked_for_or_the_nearest)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "modern", blue, blue);
    struct scene *scene = stack_top(&driver_app(driver)->arcade->stack);
    const struct {
        struct replay_moment moment;
        const char *charge;
        const char *cycle;
    } cases[] = {
        {{6, 41}, "charge 6 of", "cycle 41/"},
        {{UINT32_MAX, UINT32_MAX}, "charge 42 of", "A draw! "},
        {{0, 0}, "charge 1 of", "cycle 0/"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scene->type->go_to(scene, cases[i].moment);
        driver_run(driver, 1);
        assert_sees(driver, cases[i].charge);
        assert_sees(driver, cases[i].cycle);
        assert_false(scene->keeps_awake);
    }
    driver_choose(driver, 0, "play");
    assert_true(scene->keeps_awake);
    arcade_finish(driver, scratch);
}

TEST(a_named_match_verifies_and_plays_after_its_files_are_gone)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    command(driver, "name");
    driver_type(driver, "Blue v gold?\n");
    assert_sees(driver, "Saved as"); /* A long path goes on the next line. */
    struct replay_folder_list list = replay_folder_list(driver_services(driver)->store);
    assert_int_equal(list.count, 1);
    assert_string_equal(replay_file_title(&list.entries[0].file).text, "Blue v gold?");
    char *path = replay_folder_path(driver_services(driver)->store, &list.entries[0].file);
    assert_contains(driver_services(driver)->notice, path);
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
    driver_run_until(driver, "blue wins! gold never stirred while its flag was taken", 700);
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
    assert_null(joust_game.hosted->open_files(driver_services(driver), &files, &error));
    assert_contains(error.message, "bad.bf:2:3: ");
    arcade_finish(driver, scratch);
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
    const struct rect code = driver_rect(driver, "left-code");
    driver_run(driver, 200);
    assert_sees(driver, "the_longest…a_warrior.v2");
    assert_sees(driver, "line 1:8000");
    assert_true(rect_equal(driver_rect(driver, "left-code"), code));
    const struct rect field = driver_rect(driver, "field");
    assert_true(
        rect_equal(field, rect_intersect(field, canvas_bounds(&driver_screen(driver)->canvas))));
    driver_shot(driver, "joust-long-names");
    driver_run_until(driver, " wins! ", 600);
    assert_true(rect_equal(driver_rect(driver, "field"), field));
    buffer_free(&huge);
    arcade_finish(driver, scratch);
}

TEST(empty_warriors_draw)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "modern", "", "");
    assert_sees(driver, "\nfinished\n");
    driver_tap(driver, 0, "x");
    assert_sees(driver, "A draw! Both flags still flew when time ran out");
    driver_shot(driver, "joust-draw");
    arcade_finish(driver, scratch);
}

TEST(the_map_can_be_asked_for_where_it_has_no_place)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = paused_at_the_start(scratch);
    driver_use_touch(driver, 844, 390);
    driver_choose(driver, DRIVER_FINGER, "field");
    assert_false(driver_has(driver, "map"));
    driver_choose(driver, DRIVER_FINGER, "show-map");
    assert_true(driver_has(driver, "map"));
    arcade_finish(driver, scratch);
}

/* From the title: chooses two of the user's warriors, watches, reads, and goes to the reasons. */
static void watch_a_joust(struct driver *driver, int hand, const char *left, const char *right)
{
    const char *const sides[][2] = {{"left", left}, {"right", right}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        driver_choose(driver, hand, sides[i][0]);
        driver_await_id(driver, "count");
        driver_choose(driver, hand, driver_row(driver, "warriors", sides[i][1]));
        if (hand == DRIVER_FINGER) {
            driver_choose(driver, hand, "choose");
        }
        assert_contains(driver_text_of(driver, sides[i][0]), sides[i][1]);
    }
    driver_choose(driver, hand, "more");
    driver_step(driver, hand, "rules", 2);
    driver_choose(driver, hand, "back");
    driver_choose(driver, hand, "start");
    driver_choose(driver, hand, "play");
    driver_step(driver, hand, "charge", 2);
    assert_sees(driver, "charge 3 of 42");
    driver_step(driver, hand, "step", 3);
    assert_int_equal(arcade_cycle(driver), 3);
    driver_step(driver, hand, "speed", 1);
    driver_choose(driver, hand, "play");
    driver_run_until(driver, " wins! ", 600);
    assert_sees(driver, left);

    static const char *const items[][2] = {{"code", "sources"}, {"result", "joust summary"}};
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        if (hand != DRIVER_FINGER) {
            driver_choose(driver, hand, "menu");
        }
        driver_choose(driver, hand, items[i][0]);
        assert_scene(driver, items[i][1]);
        if (i == 0) {
            driver_choose(driver, hand, "back");
        }
    }
    driver_await_id(driver, "reason-0");
    assert_contains(driver_text_of(driver, "reason-0"), right);
    driver_choose(driver, hand, "reason-0");
    driver_run_until(driver, "highlight · ", 2);
    driver_choose(driver, hand, "back");
    assert_scene(driver, "joust title");
    assert_int_equal(arcade_replay_count(driver), 1);
}

static struct driver *title_with(struct scratch *scratch, const char *left, const char *right)
{
    scratch_write(scratch, "data/settings.ini", "[joust]\nrules = modern\n");
    scratch_write(scratch, left, blue);
    scratch_write(scratch, right, gold);
    return DRIVER_START(&arcade_games, scratch, "joust");
}

TEST(a_joust_by_touch_alone_at_390x844)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = title_with(scratch, "data/warriors/Łukasz.bf", "data/warriors/山田.bf");
    driver_use_touch(driver, 390, 844);
    watch_a_joust(driver, DRIVER_FINGER, "Łukasz", "山田");
    arcade_finish(driver, scratch);
}

TEST(a_joust_by_pad_alone_at_1920x1080)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = title_with(scratch, "data/warriors/Олена.bf", "data/warriors/민준.bf");
    driver_plug(driver, 0);
    driver_resize(driver, 1920, 1080);
    watch_a_joust(driver, 0, "Олена", "민준");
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
        cmocka_unit_test(the_summary_gives_reasons_and_each_plays_an_example),
        cmocka_unit_test(highlights_play_three_charges_in_under_a_minute),
        cmocka_unit_test(the_strip_hides_the_winners_to_come_until_asked),
        cmocka_unit_test(a_flag_that_survives_0_is_marked_in_play),
        cmocka_unit_test(the_menu_exports_the_charge_without_threads_and_says_where),
        cmocka_unit_test(an_export_that_cannot_be_written_says_why),
        cmocka_unit_test(where_links_are_offered_one_holds_the_match_and_the_moment),
        cmocka_unit_test(a_theatre_goes_to_the_moment_asked_for_or_the_nearest),
        cmocka_unit_test(a_named_match_verifies_and_plays_after_its_files_are_gone),
        cmocka_unit_test(a_warrior_that_does_not_parse_is_refused_with_its_place),
        cmocka_unit_test(long_foreign_names_and_a_huge_line_keep_to_the_layout),
        cmocka_unit_test(empty_warriors_draw),
        cmocka_unit_test(the_map_can_be_asked_for_where_it_has_no_place),
        cmocka_unit_test(a_joust_by_touch_alone_at_390x844),
        cmocka_unit_test(a_joust_by_pad_alone_at_1920x1080),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
