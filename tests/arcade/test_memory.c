/* What the arcade remembers across a restart, and from the first release. */
#include "arcade/sofa.h"
#include "core/input/devices.h"

static void assert_switches(struct driver *driver)
{
    assert_shows(driver, "rumble", "Off");
    assert_shows(driver, "scaling", "Fit");
    assert_shows(driver, "fullscreen", "Off");
    assert_shows(driver, "flashes", "Off");
}

TEST(options_set_by_pad_survive_a_restart)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "options");
    driver_shot(sofa.driver, "options");
    driver_select(sofa.driver, 0, "music");
    driver_tap(sofa.driver, 0, "dpleft");
    driver_select(sofa.driver, 0, "effects");
    driver_tap(sofa.driver, 0, "dpright dpright dpright");
    driver_choose(sofa.driver, 0, "rumble");
    driver_choose(sofa.driver, 0, "scaling");
    driver_choose(sofa.driver, 0, "flashes");
    assert_contains(scratch_read(sofa.scratch, "data/settings.ini"), "flashes = off");
    sofa_restart(&sofa, 1);
    driver_choose(sofa.driver, 0, "options");
    assert_shows(sofa.driver, "music", "\n50%\n");
    assert_shows(sofa.driver, "effects", "\n100%\n");
    assert_switches(sofa.driver);
    sofa_end(&sofa);
}

static void choose_for_second_pad(struct driver *driver, const char *row)
{
    driver_choose(driver, 1, "options");
    driver_choose(driver, 1, "pad2");
    driver_choose(driver, 1, row);
}

TEST(rebinding_one_of_two_identical_pads_survives_a_restart_and_can_be_undone)
{
    struct sofa sofa = sofa_start(2);
    choose_for_second_pad(sofa.driver, "jump");
    driver_tap(sofa.driver, 1, "y");
    assert_scene(sofa.driver, "rebind");

    sofa_restart(&sofa, 2);
    driver_tap(sofa.driver, 0, "a a y");
    driver_tap(sofa.driver, 1, "y");
    sofa_quit_match(&sofa, 1);
    assert_int_equal(sofa_buttons_used(&sofa, 0), 0);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_JUMP);

    driver_tap(sofa.driver, 0, "b");
    choose_for_second_pad(sofa.driver, "defaults");
    sofa_restart(&sofa, 2);
    const struct device_state *pads =
        &driver_services(sofa.driver)->devices->states[DEVICE_FIRST_PAD];
    assert_memory_equal(&pads[1].bindings, &pads[0].bindings, sizeof pads->bindings);
    sofa_end(&sofa);
}

TEST(a_rebound_key_shows_its_conflict_and_waiting_changes_nothing)
{
    struct sofa sofa = sofa_start(0);
    driver_choose(sofa.driver, DRIVER_KEYS, "options");
    driver_choose(sofa.driver, DRIVER_KEYS, "keys1");
    driver_choose(sofa.driver, DRIVER_KEYS, "left");
    assert_sees(sofa.driver, "Press a key");
    driver_run(sofa.driver, 6 * SCENE_TICK_RATE);
    assert_lacks(driver_text(sofa.driver), "Press a key");
    driver_key(sofa.driver, "Return W");
    assert_sees(sofa.driver, "Left has taken W from Jump (Second keys).");
    driver_shot(sofa.driver, "rebind");
    driver_key(sofa.driver, "Return ;");

    sofa_restart(&sofa, 0);
    driver_key(sofa.driver, "Return Return ;");
    sofa_quit_match(&sofa, DRIVER_KEYS);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT);
    sofa_end(&sofa);
}

static void assert_seats(struct driver *driver, const char *left, const char *right)
{
    struct buffer card = {0};
    buffer_printf(&card, "Pip\n%s\n", left);
    assert_sees(driver, card.data);
    buffer_resize(&card, 0);
    buffer_printf(&card, "Skerry\n%s\n", right);
    assert_sees(driver, card.data);
    buffer_free(&card);
}

TEST(seats_and_options_are_remembered_and_an_absent_pad_falls_back)
{
    struct sofa sofa = sofa_start(2);
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "settings");
    driver_choose(sofa.driver, 0, "speed");
    driver_tap(sofa.driver, 0, "b");
    driver_key(sofa.driver, "1 1 1 2 2");
    assert_seats(sofa.driver, "Pad 2", "Hard computer");
    sofa_restart(&sofa, 2);
    driver_key(sofa.driver, "Return");
    assert_seats(sofa.driver, "Pad 2", "Hard computer");
    assert_sees(sofa.driver, "Speed: Turbo R");
    sofa_restart(&sofa, 0);
    driver_key(sofa.driver, "Return");
    assert_seats(sofa.driver, "Cursor keys", "Hard computer");
    sofa_end(&sofa);
}

TEST(trying_the_seats_by_keyboard_does_not_take_the_first_from_tomorrows_pad)
{
    struct sofa sofa = sofa_start(0);
    driver_key(sofa.driver, "Return 2 2 2 2 2");
    sofa_restart(&sofa, 1);
    driver_key(sofa.driver, "Return");
    driver_tap(sofa.driver, 0, "a dpdown dpup");
    assert_seats(sofa.driver, "Cursor keys", "Pad 1");
    sofa_restart(&sofa, 1);
    driver_tap(sofa.driver, 0, "a a");
    assert_scene(sofa.driver, "play");
    assert_sees(sofa.driver, "Pip\nPad 1");
    sofa_end(&sofa);
}

TEST(closing_the_window_in_a_match_keeps_its_replay_and_its_record)
{
    struct sofa sofa = sofa_start(1);
    driver_tap(sofa.driver, 0, "a a");
    for (int jumps = 0; jumps < 90; jumps++) {
        driver_tap(sofa.driver, 0, "a");
        driver_run(sofa.driver, 20);
    }
    assert_scene(sofa.driver, "play");
    sofa_restart(&sofa, 0);
    assert_int_equal(sofa_replay_count(&sofa), 1);
    assert_sees(sofa.driver, "0 wins, longest rally");
    sofa_end(&sofa);
}

TEST(a_bad_setting_is_named_in_the_window)
{
    struct sofa sofa = sofa_start(0);
    scratch_write(sofa.scratch, "data/settings.ini",
                  "[second keys]\nleft = Enter\njump = Spacebar\n[sound]\nmusic = ?\n");
    sofa_restart(&sofa, 0);
    assert_sees(sofa.driver, "settings.ini:3: jump = Spacebar");
    assert_sees(sofa.driver, "more, on");
    driver_shot(sofa.driver, "notice");
    driver_key(sofa.driver, "Return 1 S");
    assert_sees(sofa.driver, "Enter\nD\nMove\nW\nJump");
    sofa_end(&sofa);
}

TEST(the_settings_and_records_of_format_1_open_whole)
{
    struct sofa sofa = sofa_start(0);
    sofa_restore(&sofa, "settings-1.ini", "data/settings.ini");
    sofa_restore(&sofa, "records-1.ini", "data/records.ini");
    sofa_restart(&sofa, 1);
    assert_int_equal(driver_services(sofa.driver)->notice_ticks, 0);
    assert_sees(sofa.driver, "6 wins, longest rally 31");
    driver_key(sofa.driver, "Return");
    assert_seats(sofa.driver, "Second keys", "Pad 1");
    assert_sees(sofa.driver, "Speed: MSX1");
    driver_choose(sofa.driver, DRIVER_KEYS, "more");
    assert_shows(sofa.driver, "records", "\n31\n");
    driver_key(sofa.driver, "Escape S");
    assert_sees(sofa.driver, ",\nD\nMove\nSpace\nJump");
    assert_sees(sofa.driver, "RT\nJump");
    sofa_quit_match(&sofa, DRIVER_KEYS);
    driver_key(sofa.driver, "Escape");
    driver_select(sofa.driver, DRIVER_KEYS, "pong");
    assert_sees(sofa.driver, "1 win, best score 42");
    driver_key(sofa.driver, "Return");
    assert_sees(sofa.driver, "Top\nHard computer");
    driver_choose(sofa.driver, DRIVER_KEYS, "settings");
    assert_shows(sofa.driver, "phosphor", "\nAmber\n");
    driver_key(sofa.driver, "Escape Escape");
    driver_choose(sofa.driver, DRIVER_KEYS, "options");
    assert_shows(sofa.driver, "music", "\n30%\n");
    assert_shows(sofa.driver, "effects", "\n70%\n");
    assert_switches(sofa.driver);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_set_by_pad_survive_a_restart),
        cmocka_unit_test(rebinding_one_of_two_identical_pads_survives_a_restart_and_can_be_undone),
        cmocka_unit_test(a_rebound_key_shows_its_conflict_and_waiting_changes_nothing),
        cmocka_unit_test(seats_and_options_are_remembered_and_an_absent_pad_falls_back),
        cmocka_unit_test(trying_the_seats_by_keyboard_does_not_take_the_first_from_tomorrows_pad),
        cmocka_unit_test(closing_the_window_in_a_match_keeps_its_replay_and_its_record),
        cmocka_unit_test(a_bad_setting_is_named_in_the_window),
        cmocka_unit_test(the_settings_and_records_of_format_1_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
