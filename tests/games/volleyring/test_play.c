/* The game in the real arcade, played by pads and keys. */
#include "games/volleyring/game.h"
#include "support/driver.h"

#include <string.h>

static const struct game *const items[] = {&volleyring_game};
static const struct game_list games = {items, COUNT_OF(items)};

/* The first pad taps A until the text shows. */
static void jump_until(struct driver *driver, const char *text, int limit)
{
    for (int tick = 0; tick < limit && strstr(driver_text(driver), text) == NULL; tick += 20) {
        driver_tap(driver, 0, "a");
        driver_run(driver, 18);
    }
    assert_sees(driver, text);
}

TEST(two_pads_start_with_two_presses_and_play_to_15)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&games, scratch, "--mute");
    driver_plug(driver, 0);
    driver_plug(driver, 1);
    driver_tap(driver, 0, "a");
    assert_sees(driver, "Nick Shcherbyna");
    driver_run(driver, 30);
    driver_shot(driver, "volleyring-title");
    driver_tap(driver, 0, "a");
    driver_run_until(driver, "jump to serve", 200);
    driver_shot(driver, "volleyring-serve");

    /* Only the left player ever jumps, so he wins every serve of his own. */
    jump_until(driver, "Point to Pip", 1000);
    driver_run(driver, 20);
    driver_shot(driver, "volleyring-point");
    assert_true(driver_rumbles(driver, 0) > 0 && driver_rumbles(driver, 1) > 0);
    jump_until(driver, "14\n0", 5000);
    driver_run_until(driver, "MATCH POINT", 200);
    for (int taps = 0; taps < 25 && driver_in(driver, "play"); taps++) {
        driver_tap(driver, 0, "a");
        for (int tick = 0; tick < 18 && driver_in(driver, "play"); tick++) {
            driver_run(driver, 1);
        }
    }
    driver_run_until(driver, "Winning rally", 100);
    driver_run_until(driver, "Rematch", 2000);
    assert_sees(driver, "15 - 0");
    driver_run(driver, 100);
    driver_shot(driver, "volleyring-results");
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

TEST(s_starts_a_match_from_the_title_screen)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&games, scratch, "volleyring", "--mute");
    assert_sees(driver, "Left");
    assert_sees(driver, "Right");
    driver_key(driver, "S");
    assert_scene(driver, "play");
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

TEST(the_title_screen_offers_training_which_explains_a_miss_and_comes_to_an_end)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&games, scratch, "volleyring", "--mute");
    driver_plug(driver, 0);
    driver_choose(driver, 0, "more");
    driver_choose(driver, 0, "training");
    driver_run_until(driver, "Lesson 1: Return", 100);
    driver_shot(driver, "training-briefing");
    driver_hold(driver, 0, "dpright", true);
    driver_run_until(driver, "Too far away", 600);
    driver_shot(driver, "training-miss");
    driver_hold(driver, 0, "dpright", false);
    driver_run_until(driver, "Jump!", 600);
    driver_shot(driver, "training-cue");
    driver_run_until(driver, "Moving on", 4000);
    driver_shot(driver, "training-moving-on");
    for (int second = 0; second < 360 && driver_in(driver, "play"); second++) {
        driver_run(driver, SIM_TICK_RATE);
    }
    driver_run_until(driver, "0 of 6 lessons passed", 1000);
    driver_run(driver, 100);
    driver_shot(driver, "training-results");
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_pads_start_with_two_presses_and_play_to_15),
        cmocka_unit_test(s_starts_a_match_from_the_title_screen),
        cmocka_unit_test(
            the_title_screen_offers_training_which_explains_a_miss_and_comes_to_an_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
