/* The arcade takes in what another copy has stored, without having to store anything itself. */
#include "arcade/sofa.h"

static void store_music_elsewhere(const struct sofa *sofa, int volume)
{
    struct store *other = store_open(scratch_path(sofa->scratch, "data"), NULL, NULL);
    settings_set(other, &settings_music, volume);
    store_close(other);
}

static int music(const struct sofa *sofa)
{
    return settings_get(driver_services(sofa->driver)->store, &settings_music);
}

TEST(a_screen_that_opens_shows_what_another_copy_stored)
{
    struct sofa sofa = sofa_start(1);
    store_music_elsewhere(&sofa, 35);
    driver_choose(sofa.driver, 0, "options");
    assert_sees(sofa.driver, "35");
    store_music_elsewhere(&sofa, 45);
    driver_tap(sofa.driver, 0, "b");
    assert_int_equal(music(&sofa), 45);
    sofa_end(&sofa);
}

TEST(a_window_without_the_focus_keeps_up_and_reads_once_more_when_the_user_is_back)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "options");
    driver_focus(sofa.driver, false);
    store_music_elsewhere(&sofa, 35);
    driver_run_until(sofa.driver, "35", SCENE_TICK_RATE);

    store_music_elsewhere(&sofa, 45);
    driver_focus(sofa.driver, true);
    driver_key(sofa.driver, "Down");
    assert_int_equal(music(&sofa), 45);

    /* With the user here, the disk is left alone. */
    store_music_elsewhere(&sofa, 55);
    driver_run(sofa.driver, 2 * SCENE_TICK_RATE);
    assert_int_equal(music(&sofa), 45);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screen_that_opens_shows_what_another_copy_stored),
        cmocka_unit_test(
            a_window_without_the_focus_keeps_up_and_reads_once_more_when_the_user_is_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
