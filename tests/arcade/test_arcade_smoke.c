#include "games/registry.h"
#include "support/driver.h"

TEST(a_pad_reaches_a_match_and_its_replay)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&registry_games, scratch, "--mute");
    driver_plug(driver, 0);
    driver_run(driver, 400);
    driver_shot(driver, "launcher");
    driver_tap(driver, 0, "a");
    assert_scene(driver, "title");
    driver_shot(driver, "title");
    driver_tap(driver, 0, "a");
    driver_run(driver, 200);
    driver_shot(driver, "play");
    driver_tap(driver, 0, "start");
    driver_shot(driver, "pause");
    driver_tap(driver, 0, "dpdown dpdown a");
    driver_shot(driver, "options");
    driver_tap(driver, 0, "dpup dpup a a dpup");
    driver_shot(driver, "rebind");
    driver_tap(driver, 0, "b b b");
    driver_run_until(driver, "Rematch", 30000);
    driver_shot(driver, "results");
    driver_run(driver, 30);
    driver_tap(driver, 0, "dpdown a");
    driver_run(driver, 200);
    assert_scene(driver, "viewer");
    driver_shot(driver, "viewer");
    driver_tap(driver, 0, "b b dpup dpup dpup a");
    driver_shot(driver, "replays");
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_pad_reaches_a_match_and_its_replay)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
