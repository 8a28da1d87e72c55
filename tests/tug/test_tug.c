#include "support/driver.h"
#include "tug/tug.h"

static const struct game *const items[] = {&tug_game};
static const struct game_list games = {items, COUNT_OF(items)};

TEST(a_game_that_core_never_heard_of_is_played_recorded_and_replayed)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&games, scratch, "--mute");
    driver_plug(driver, 0);
    assert_sees(driver, "One rope, one button.");
    driver_tap(driver, 0, "a");
    assert_sees(driver, "West\nPad 1");
    assert_sees(driver, "East\nEasy computer");

    driver_tap(driver, 0, "a");
    for (int pulls = 0; pulls < 100 && !driver_in(driver, "results"); pulls++) {
        driver_tap(driver, 0, "a");
    }
    driver_run_until(driver, "Rematch", 8 * SCENE_TICK_RATE);
    assert_sees(driver, "3 - 0");
    assert_true(driver_rumbles(driver, 0) > 0);

    driver_run(driver, 30);
    driver_tap(driver, 0, "b b");
    assert_sees(driver, "1 win");
    driver_choose(driver, 0, "replays");
    assert_contains(driver_text_of(driver, "replays-0"), "Guest\nv\nEasy computer\n3-0\n");
    assert_contains(driver_text_of(driver, "replays-0"), "Tug of war");
    driver_tap(driver, 0, "a");
    driver_run_until(driver, "the end", 300);
    assert_sees(driver, "3:0");
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_core_never_heard_of_is_played_recorded_and_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
