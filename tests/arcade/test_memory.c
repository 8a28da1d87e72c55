/* What the arcade remembers across a restart, and from the first release. */
#include "arcade/sofa.h"
#include "core/input/devices.h"
#include "core/os/file.h"

static const char to_options[] = "dpup dpup a";

TEST(options_set_by_pad_survive_a_restart)
{
    struct sofa sofa = sofa_start(1);
    driver_tap(sofa.driver, 0, to_options);
    driver_shot(sofa.driver, "options");
    driver_tap(sofa.driver, 0,
               "dpleft dpdown dpright dpright dpright dpdown a dpdown a dpdown dpdown a");
    assert_contains(scratch_read(sofa.scratch, "data/settings.ini"), "flashes = off");
    sofa_restart(&sofa, 1);
    driver_tap(sofa.driver, 0, to_options);
    assert_sees(sofa.driver, "Music\n50%");
    assert_sees(sofa.driver, "Effects\n100%\nRumble\nOff\nScaling\nFit\nFullscreen\nOff\n"
                             "Flashes and shakes\nOff");
    sofa_end(&sofa);
}

static void choose_for_second_pad(struct driver *driver, const char *row)
{
    driver_choose(driver, 1, "Options");
    driver_choose(driver, 1, "Controls: Pad 2");
    driver_choose(driver, 1, row);
}

TEST(rebinding_one_of_two_identical_pads_survives_a_restart_and_can_be_undone)
{
    struct sofa sofa = sofa_start(2);
    choose_for_second_pad(sofa.driver, "Jump");
    driver_tap(sofa.driver, 1, "y");
    assert_scene(sofa.driver, "rebind");

    sofa_restart(&sofa, 2);
    driver_tap(sofa.driver, 0, "a a y");
    driver_tap(sofa.driver, 1, "y start dpup a");
    assert_int_equal(sofa_buttons_used(&sofa, 0), 0);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_JUMP);

    driver_tap(sofa.driver, 1, "b");
    choose_for_second_pad(sofa.driver, "Restore the defaults");
    sofa_restart(&sofa, 2);
    const struct device_state *pads = &driver_host(sofa.driver)->devices->states[DEVICE_FIRST_PAD];
    assert_memory_equal(&pads[1].bindings, &pads[0].bindings, sizeof pads->bindings);
    sofa_end(&sofa);
}

TEST(a_rebound_key_shows_its_conflict_and_waiting_changes_nothing)
{
    struct sofa sofa = sofa_start(0);
    driver_key(sofa.driver, "Up Up Return Up Up Up Return Return");
    assert_sees(sofa.driver, "Press a key");
    driver_run(sofa.driver, 6 * SCENE_TICK_RATE);
    assert_lacks(driver_text(sofa.driver), "Press a key");
    driver_key(sofa.driver, "Return W");
    assert_sees(sofa.driver, "conflict: also jump, Second keys");
    driver_shot(sofa.driver, "rebind");
    driver_key(sofa.driver, "Return ;");

    sofa_restart(&sofa, 0);
    driver_key(sofa.driver, "Return Return ; Escape Up Return");
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT);
    sofa_end(&sofa);
}

TEST(seats_and_options_are_remembered_and_an_absent_pad_falls_back)
{
    struct sofa sofa = sofa_start(2);
    driver_tap(sofa.driver, 0, "a dpdown dpright dpdown dpright dpright dpdown a");
    assert_sees(sofa.driver, "Left\nPad 2\nRight\nHard computer\nSpeed\nTurbo R");
    sofa_restart(&sofa, 2);
    driver_key(sofa.driver, "Return");
    assert_sees(sofa.driver, "Left\nPad 2\nRight\nHard computer\nSpeed\nTurbo R");
    sofa_restart(&sofa, 0);
    driver_key(sofa.driver, "Return");
    assert_sees(sofa.driver, "Left\nCursor keys\nRight\nHard computer");
    sofa_end(&sofa);
}

TEST(trying_the_seats_by_keyboard_does_not_take_the_first_from_tomorrows_pad)
{
    struct sofa sofa = sofa_start(0);
    driver_key(sofa.driver, "Return 2 2 2 2 2");
    sofa_restart(&sofa, 1);
    driver_key(sofa.driver, "Return");
    driver_tap(sofa.driver, 0, "a dpdown dpup");
    assert_sees(sofa.driver, "Left\nCursor keys\nRight\nPad 1");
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
    driver_hold(sofa.driver, 0, "a", true);
    driver_run(sofa.driver, 600);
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
    assert_sees(sofa.driver, "left\nEnter\nright\nD\njump\nW");
    sofa_end(&sofa);
}

static void restore(struct sofa *sofa, const char *sample, const char *name)
{
    struct buffer text = {0};
    struct error error;
    assert_true(file_read(sample, SIZE_MAX, &text, &error));
    scratch_write(sofa->scratch, name, text.data);
    buffer_free(&text);
}

TEST(the_settings_and_records_of_format_1_open_whole)
{
    struct sofa sofa = sofa_start(0);
    restore(&sofa, TEST_SOURCE_DIR "/samples/settings-1.ini", "data/settings.ini");
    restore(&sofa, TEST_SOURCE_DIR "/samples/records-1.ini", "data/records.ini");
    sofa_restart(&sofa, 1);
    assert_int_equal(driver_host(sofa.driver)->notice_ticks, 0);
    assert_sees(sofa.driver, "6 wins, longest rally 31");
    driver_key(sofa.driver, "Return");
    assert_sees(sofa.driver, "Left\nSecond keys\nRight\nPad 1\nSpeed\nMSX1");
    driver_shot(sofa.driver, "title-records");
    driver_key(sofa.driver, "S");
    assert_sees(sofa.driver, "left\n,\nright\nD\njump\nSpace");
    assert_sees(sofa.driver, "jump\nRT");
    driver_key(sofa.driver, "Escape Up Return Escape Down");
    assert_sees(sofa.driver, "1 win, best score 42");
    driver_key(sofa.driver, "Return");
    assert_sees(sofa.driver, "Top\nHard computer\nPhosphor\nAmber");
    driver_key(sofa.driver, "Escape Up Up Up Return");
    assert_sees(sofa.driver, "Music\n30%");
    assert_sees(sofa.driver, "Effects\n70%\nRumble\nOff\nScaling\nFit\nFullscreen\nOff\n"
                             "Flashes and shakes\nOff");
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
