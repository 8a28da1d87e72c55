/* Pads, from plugging in to pulling out. */
#include "arcade/sofa.h"
#include "core/input/devices.h"

#include <SDL.h>
#include <string.h>

TEST(two_identical_pads_are_two_players_after_two_presses)
{
    struct sofa sofa = sofa_start(2);
    driver_tap(sofa.driver, 1, "a a");
    assert_scene(sofa.driver, "play");
    assert_sees(sofa.driver, "Pip\nPad 2");
    assert_sees(sofa.driver, "Skerry\nPad 1");
    driver_tap(sofa.driver, 1, "dpleft");
    driver_tap(sofa.driver, 0, "dpright a");
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_RIGHT | SIM_JUMP);
    sofa_end(&sofa);
}

TEST(the_press_that_leaves_a_menu_does_not_jump)
{
    struct sofa sofa = sofa_start(1);
    driver_tap(sofa.driver, 0, "a");
    for (int menu = 0; menu < 2; menu++) {
        driver_hold(sofa.driver, 0, "a", true);
        driver_run(sofa.driver, 120);
        assert_scene(sofa.driver, "play");
        driver_hold(sofa.driver, 0, "a", false);
        driver_tap(sofa.driver, 0, "start");
    }
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_buttons_used(&sofa, 0), 0);
    sofa_end(&sofa);
}

TEST(unplugging_pauses_and_says_whose_and_replugging_gives_the_seat_back)
{
    struct sofa sofa = sofa_start(2);
    driver_tap(sofa.driver, 0, "a a");
    driver_unplug(sofa.driver, 0);
    assert_sees(sofa.driver, "Pip's pad is unplugged");
    driver_shot(sofa.driver, "unplugged");
    driver_tap(sofa.driver, 1, "a start");
    assert_scene(sofa.driver, "pause");

    driver_plug(sofa.driver, 0);
    assert_sees(sofa.driver, "Pip has a pad again");
    driver_tap(sofa.driver, 0, "a dpright");
    driver_tap(sofa.driver, 1, "dpleft");
    sofa_quit_match(&sofa, 1);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_RIGHT);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_LEFT);
    sofa_end(&sofa);
}

TEST(a_spare_pad_changes_nothing_until_a_seat_is_lost)
{
    struct sofa sofa = sofa_start(3);
    driver_tap(sofa.driver, 0, "a");
    driver_tap(sofa.driver, 1, "a");
    sofa_all_ready(&sofa, 2);
    driver_unplug(sofa.driver, 2);
    driver_plug(sofa.driver, 2);
    driver_tap(sofa.driver, 2, "a dpleft");
    assert_scene(sofa.driver, "play");
    driver_unplug(sofa.driver, 1);
    driver_tap(sofa.driver, 2, "a");
    assert_sees(sofa.driver, "Skerry\nPad 3");
    driver_tap(sofa.driver, 2, "a dpright");
    sofa_quit_match(&sofa, 2);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_RIGHT);
    sofa_end(&sofa);
}

TEST(a_stick_resting_a_fifth_off_centre_does_nothing)
{
    struct sofa sofa = sofa_start(1);
    driver_axis(sofa.driver, 0, "leftx", 6554);
    driver_axis(sofa.driver, 0, "lefty", 6554);
    driver_run(sofa.driver, 120);
    driver_tap(sofa.driver, 0, "a a");
    assert_sees(sofa.driver, "Pip\nPad 1");
    driver_run(sofa.driver, 120);
    driver_axis(sofa.driver, 0, "leftx", -30000);
    driver_axis(sofa.driver, 0, "leftx", 6554);
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT);
    sofa_end(&sofa);
}

TEST(the_d_pad_and_a_go_from_launch_through_a_whole_game_to_quit)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "start");
    driver_hold(sofa.driver, 0, "dpleft", true);
    driver_run_until(sofa.driver, "Rematch", 20000);
    driver_hold(sofa.driver, 0, "dpleft", false);
    driver_run(sofa.driver, 30);
    driver_shot(sofa.driver, "pong-results");
    driver_tap(sofa.driver, 0, "a");
    assert_scene(sofa.driver, "play");
    driver_run_until(sofa.driver, "Rematch", 20000);
    driver_run(sofa.driver, 30);
    driver_choose(sofa.driver, 0, "quit");
    driver_choose(sofa.driver, 0, "back");
    assert_scene(sofa.driver, "launcher");
    assert_int_equal(sofa_replay_count(&sofa), 2);
    driver_choose(sofa.driver, 0, "quit");
    assert_false(driver_running(sofa.driver));
    sofa_end(&sofa);
}

TEST(a_on_a_free_pad_joins_and_makes_pong_a_versus_match)
{
    struct sofa sofa = sofa_start(2);
    driver_choose(sofa.driver, 0, "pong");
    assert_sees(sofa.driver, "Top\nEasy computer");
    assert_sees(sofa.driver, "Press A to join");
    driver_tap(sofa.driver, 1, "a");
    assert_sees(sofa.driver, "Bottom\nPad 1");
    assert_sees(sofa.driver, "Top\nPad 2");
    driver_tap(sofa.driver, 1, "a");
    sofa_quit_match(&sofa, 1);
    struct playback *match = sofa_last_match(&sofa);
    assert_true(match->recording.setup.versus);
    playback_free(match);
    sofa_end(&sofa);
}

TEST(strikes_rumble_unless_that_is_turned_off)
{
    for (int on = 0; on <= 1; on++) {
        struct sofa sofa = sofa_start(2);
        settings_set(driver_services(sofa.driver)->store, &settings_rumble, on);
        driver_tap(sofa.driver, 0, "a a");
        driver_hold(sofa.driver, 0, "a", true);
        driver_hold(sofa.driver, 1, "a", true);
        driver_run(sofa.driver, 60);
        assert_int_equal(driver_rumbles(sofa.driver, 0) + driver_rumbles(sofa.driver, 1) > 0, on);
        sofa_end(&sofa);
    }
}

static void choose_by_stick(struct driver *driver, const char *id)
{
    enum { MOST_ROWS = 20 };
    for (int row = 0; strcmp(driver_focused(driver, 0), id) != 0; row++) {
        assert_true(row < MOST_ROWS);
        driver_axis(driver, 0, "1", INT16_MAX);
        driver_axis(driver, 0, "1", 0);
    }
    driver_tap(driver, 0, "0");
}

TEST(an_unmapped_joystick_works_the_menus_and_can_be_bound)
{
    struct sofa sofa = sofa_start(0);
    driver_plug_unmapped(sofa.driver, 0);
    driver_tap(sofa.driver, 0, "3");
    choose_by_stick(sofa.driver, "options");
    choose_by_stick(sofa.driver, "pad1");
    assert_sees(sofa.driver, "Not a known pad: Virtual stick");
    choose_by_stick(sofa.driver, "jump");
    driver_tap(sofa.driver, 0, "5 1 1");
    choose_by_stick(sofa.driver, "volleyring");
    choose_by_stick(sofa.driver, "start");
    assert_sees(sofa.driver, "B6\nJump");
    driver_tap(sofa.driver, 0, "5 7");
    assert_scene(sofa.driver, "pause");
    sofa_quit_match(&sofa, DRIVER_KEYS);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_JUMP);
    sofa_end(&sofa);
}

TEST(a_gamecontrollerdb_in_the_data_folder_maps_a_joystick)
{
    struct sofa sofa = sofa_start(0);
    driver_plug_unmapped(sofa.driver, 0);
    /* The database lists a model without the checksum of its name, which is digits 5 to 8. */
    const char *model = driver_services(sofa.driver)->devices->joysticks[0].identity.model;
    struct buffer line = {0};
    buffer_printf(&line, "%.4s0000%s,Stick,a:b9,b:b8,platform:%s,\n", model, model + 8,
                  SDL_GetPlatform());
    scratch_write(sofa.scratch, "data/gamecontrollerdb.txt", line.data);
    buffer_free(&line);

    sofa_restart(&sofa, 0);
    driver_plug_unmapped(sofa.driver, 0);
    driver_tap(sofa.driver, 0, "0");
    assert_scene(sofa.driver, "launcher");
    driver_tap(sofa.driver, 0, "9");
    assert_scene(sofa.driver, "title");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_identical_pads_are_two_players_after_two_presses),
        cmocka_unit_test(the_press_that_leaves_a_menu_does_not_jump),
        cmocka_unit_test(unplugging_pauses_and_says_whose_and_replugging_gives_the_seat_back),
        cmocka_unit_test(a_spare_pad_changes_nothing_until_a_seat_is_lost),
        cmocka_unit_test(a_stick_resting_a_fifth_off_centre_does_nothing),
        cmocka_unit_test(the_d_pad_and_a_go_from_launch_through_a_whole_game_to_quit),
        cmocka_unit_test(a_on_a_free_pad_joins_and_makes_pong_a_versus_match),
        cmocka_unit_test(strikes_rumble_unless_that_is_turned_off),
        cmocka_unit_test(an_unmapped_joystick_works_the_menus_and_can_be_bound),
        cmocka_unit_test(a_gamecontrollerdb_in_the_data_folder_maps_a_joystick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
