#include "core/job/job.h"
#include "games/joust/ui/arcade.h"

#include <string.h>

enum { SECOND = SCENE_TICK_RATE };

/* Blue takes the flag of the tapes of up to 14 cells, and in the end backs off the others. */
static const char blue[] = "(>)*8(>[-.])*5(.)*3000(<)*30";
static const char gold[] = "(.)*9000";

static bool sees(struct driver *driver, const char *text)
{
    return strstr(driver_text(driver), text) != NULL;
}

static void assert_no_future(struct driver *driver)
{
    assert_true(driver_has(driver, "broadcast"));
    assert_false(driver_has(driver, "map") || driver_has(driver, "time"));
    assert_lacks(driver_text(driver), "\ncycle ");
}

TEST(one_press_of_a_pad_a_key_or_a_finger_goes_there_and_back_at_the_same_cycle)
{
    static const int devices[] = {0, DRIVER_KEYS, DRIVER_FINGER};
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "modern", blue, gold);
    driver_tap(driver, 0, "rightshoulder x");
    assert_true(driver_has(driver, "map") && driver_has(driver, "time"));
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        const int cycle = arcade_cycle(driver);
        if (devices[i] == DRIVER_FINGER) {
            driver_use_touch(driver, 390, 844);
        }
        assert_false(driver_has(driver, "broadcast"));
        driver_choose(driver, devices[i], "view");
        driver_run(driver, SECOND);
        assert_no_future(driver);
        assert_sees(driver, "blue\n1\ngold\n0\n");
        driver_choose(driver, devices[i], "view");
        assert_sees(driver, "charge 2 of 42");
        assert_int_equal(arcade_cycle(driver), cycle);

        driver_choose(driver, devices[i], "view");
        driver_choose(driver, devices[i], "play");
        driver_run(driver, SECOND / 4);
        driver_choose(driver, devices[i], "play");
        driver_choose(driver, devices[i], "view");
        assert_true(arcade_cycle(driver) > cycle);
    }
    arcade_finish(driver, scratch);
}

/* On ten cells the flag is at 0 after 137 cycles. */
static struct driver *start_an_attack(struct scratch *scratch, const char *attacker)
{
    struct driver *driver = arcade_match(scratch, "modern", attacker, gold);
    driver_tap(driver, 0, "a y a");
    return driver;
}

TEST(a_flag_that_falls_and_one_that_is_saved_look_and_sound_alike_until_they_part)
{
    enum { MOST_TICKS = 10 * SECOND };
    static uint32_t pictures[MOST_TICKS];
    static int sounds[MOST_TICKS];
    int ticks = 0;
    struct scratch *scratch = scratch_new();
    struct driver *driver = start_an_attack(scratch, "(>)*9(-)*128(.)*-1");
    for (; !sees(driver, "blue wins!"); ticks++, driver_run(driver, 1)) {
        assert_true(ticks < MOST_TICKS);
        pictures[ticks] = driver_window_hash(driver, false);
        sounds[ticks] = driver_sounds(driver);
    }
    arcade_finish(driver, scratch);

    scratch = scratch_new();
    driver = start_an_attack(scratch, "(>)*9(-)*129(.)*5000>");
    for (int tick = 0; tick < ticks; tick++, driver_run(driver, 1)) {
        assert_int_equal(driver_window_hash(driver, false), pictures[tick]);
        assert_int_equal(driver_sounds(driver), sounds[tick]);
        assert_true(tick + 1 < ticks || sees(driver, "gold's flag is down! Will it stay down?"));
    }
    driver_run_until(driver, "Saved! gold's flag is up again", SECOND / 2);
    driver_run_until(driver, "gold wins!", 10 * SECOND);
    arcade_finish(driver, scratch);
}

TEST(a_defence_that_will_hold_looks_at_first_like_one_that_will_not)
{
    static const char *const defenders[] = {"(.)*9(+.)*2000", "(.)*9(+.)*60(.)*9000"};
    uint32_t pictures[COUNT_OF(defenders)];
    for (size_t i = 0; i < COUNT_OF(defenders); i++) {
        struct scratch *scratch = scratch_new();
        struct driver *driver = arcade_match(scratch, "modern", "(>)*9[-]", defenders[i]);
        driver_tap(driver, 0, "a y a");
        driver_run_until(driver, "gold is fighting to keep its flag up", 5 * SECOND);
        driver_run(driver, SECOND / 4);
        pictures[i] = driver_window_hash(driver, false);
        driver_run_until(driver, i == 0 ? "blue is trapped" : "blue wins!", 10 * SECOND);
        arcade_finish(driver, scratch);
    }
    assert_int_equal(pictures[0], pictures[1]);
}

TEST(a_match_is_introduced_and_ends_with_its_deciding_moment_and_why)
{
    job_use_threads(false);
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/settings.ini", "[joust]\nview = broadcast\n");
    struct driver *driver = arcade_match(scratch, "modern", blue, gold);
    assert_no_future(driver);
    driver_run_until(driver, "blue\nRusher", 5 * SECOND);
    driver_run_until(driver, "gold\nLurker", 5 * SECOND);
    driver_run_until(driver, "blue\n0\ngold\n0\n", 7 * SECOND);
    driver_run_until(driver, "blue\n1\ngold\n1\n", 45 * SECOND);
    driver_tap(driver, 0, "y y");
    assert_sees(driver, "blue\n1\ngold\n1\n");
    driver_run_until(driver, "And now, all the other charges", 45 * SECOND);
    assert_sees(driver, "blue\n1\ngold\n2\n");
    driver_run_until(driver, "gold wins the match", 5 * SECOND);
    assert_sees(driver, "blue\n10\ngold\n32\n");
    driver_run_until(driver, "The deciding moment", 3 * SECOND);
    assert_sees(driver, "One of 32 charges alike. blue");
    driver_run_until(driver, "Watch again", 7 * SECOND);
    assert_int_equal(arcade_replay_count(driver), 1);
    driver_choose(driver, 0, "again");
    driver_run(driver, 2);
    assert_no_future(driver);
    assert_sees(driver, "Today's joust");
    arcade_finish(driver, scratch);
    job_use_threads(true);
}

TEST(it_can_be_skipped_hurried_and_made_to_show_every_charge)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "modern", blue, gold);
    driver_tap(driver, 0, "y");
    assert_sees(driver, "Today's joust");
    driver_tap(driver, 0, "x rightshoulder rightshoulder");
    assert_sees(driver, "blue wins!");
    driver_tap(driver, 0, "dpup dpup rightshoulder");
    assert_sees(driver, "Speed ×4");
    driver_run_until(driver, "blue\n2\ngold\n0\n", 3 * SECOND);
    driver_tap(driver, 0, "y");
    assert_sees(driver, "charge 2 of 42");
    arcade_finish(driver, scratch);
}

/* Whether the picture's left edge differs a while later. */
static bool scenery_moves(const char *settings)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/settings.ini", settings);
    struct driver *driver = arcade_match(scratch, "classic", "(>.)*200", "");
    driver_tap(driver, 0, "a y a");
    uint32_t sums[2] = {0};
    for (int i = 0; i < 2; i++) {
        driver_run(driver, 3 * SECOND / 2);
        const struct rect picture = driver_rect(driver, "broadcast");
        const struct canvas *canvas = &driver_screen(driver)->canvas;
        for (int y = picture.y; y < picture.y + picture.h; y++) {
            sums[i] = 31 * sums[i] + canvas_row(canvas, y)[picture.x];
        }
    }
    arcade_finish(driver, scratch);
    return sums[0] != sums[1];
}

TEST(the_camera_keeps_still_without_flashes_and_shakes)
{
    assert_true(scenery_moves(""));
    assert_false(scenery_moves("[display]\nflashes = off\n"));
}

TEST(the_way_through_the_replays_tells_no_result)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_match(scratch, "modern", blue, gold);
    driver_tap(driver, 0, "y");
    assert_int_equal(driver_stop(driver), 0);

    job_use_threads(false);
    driver = driver_start(&arcade_games, scratch, (const char *const[]){NULL});
    driver_plug(driver, 0);
    driver_choose(driver, 0, "replays");
    driver_run(driver, 30 * SECOND);
    assert_sees(driver, "blue\n0\n:\n0\ngold\n");
    assert_sees(driver, "blue\nv\ngold\n");
    assert_lacks(driver_text(driver), "-32\n");
    assert_lacks(driver_text(driver), "\n32\n");
    driver_tap(driver, 0, "a");
    assert_no_future(driver);
    assert_sees(driver, "Today's joust");
    arcade_finish(driver, scratch);
    job_use_threads(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            one_press_of_a_pad_a_key_or_a_finger_goes_there_and_back_at_the_same_cycle),
        cmocka_unit_test(
            a_flag_that_falls_and_one_that_is_saved_look_and_sound_alike_until_they_part),
        cmocka_unit_test(a_defence_that_will_hold_looks_at_first_like_one_that_will_not),
        cmocka_unit_test(a_match_is_introduced_and_ends_with_its_deciding_moment_and_why),
        cmocka_unit_test(it_can_be_skipped_hurried_and_made_to_show_every_charge),
        cmocka_unit_test(the_camera_keeps_still_without_flashes_and_shakes),
        cmocka_unit_test(the_way_through_the_replays_tells_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
