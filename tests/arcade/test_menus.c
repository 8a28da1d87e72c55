/* The launcher, the title screens and the pause menu, by keyboard and mouse. */
#include "arcade/sofa.h"
#include "core/base/hash.h"

static uint32_t picture(struct driver *driver)
{
    const struct canvas *stage = &driver_screen(driver)->stage;
    return hash_bytes(HASH_START, stage->pixels, (size_t)stage->width * (size_t)stage->height * 4);
}

TEST(the_launcher_lists_everything_and_previews_in_silence)
{
    struct sofa sofa = sofa_start(0);
    assert_sees(sofa.driver, "Volleyring\nPong\nBF Joust\nTour\nParty\nThe "
                             "cup\nOnline\nReplays\nHall of fame\nOptions\nQuit");
    const uint32_t first = picture(sofa.driver);
    driver_run(sofa.driver, 300);
    assert_int_not_equal(picture(sofa.driver), first);
    driver_shot(sofa.driver, "launcher");
    driver_key(sofa.driver, "Down");
    assert_sees(sofa.driver, "score: 0");
    driver_key(sofa.driver, "Down");
    driver_run(sofa.driver, 300);
    driver_shot(sofa.driver, "launcher-joust");
    assert_int_equal(sofa_replay_count(&sofa), 0);
    assert_int_equal(driver_sounds(sofa.driver), 2);
    sofa_end(&sofa);
}

TEST(one_pad_s_b_and_another_s_a_do_not_end_a_party)
{
    struct sofa sofa = sofa_start(3);
    driver_choose(sofa.driver, 0, "party");
    driver_tap(sofa.driver, 1, "a");
    driver_choose(sofa.driver, 0, "leave");
    assert_scene(sofa.driver, "launcher");
    driver_tap(sofa.driver, 0, "b");
    driver_tap(sofa.driver, 1, "a a");
    assert_true(driver_running(sofa.driver));
    driver_choose(sofa.driver, 0, "quit");
    driver_choose(sofa.driver, 0, "yes");
    assert_false(driver_running(sofa.driver));
    sofa_end(&sofa);
}

TEST(hints_follow_the_device_last_used)
{
    struct sofa sofa = sofa_start(1);
    driver_key(sofa.driver, "Down");
    assert_sees(sofa.driver, "Enter\nChoose");
    driver_tap(sofa.driver, 0, "dpup");
    assert_sees(sofa.driver, "A\nChoose");
    sofa_end(&sofa);
}

TEST(a_tap_on_a_pads_hint_gives_that_command_though_the_bar_then_turns_into_buttons)
{
    struct sofa sofa = sofa_start(1);
    driver_use_touch(sofa.driver, 1280, 800);
    driver_choose(sofa.driver, 0, "options");
    const struct rect hint = driver_rect(sofa.driver, "back");
    driver_touch(sofa.driver, hint.x + hint.w - 1, hint.y + hint.h / 2);
    assert_scene(sofa.driver, "launcher");
    sofa_end(&sofa);
}

TEST(keys_1_and_2_change_the_seats_and_shared_controls_move_both)
{
    struct sofa sofa = sofa_start(0);
    driver_key(sofa.driver, "Return 1");
    assert_sees(sofa.driver, "Pip\nSecond keys");
    assert_sees(sofa.driver, "Skerry\nEasy computer");
    driver_key(sofa.driver, "2 2 2 2");
    assert_sees(sofa.driver, "Skerry\nSecond keys");
    assert_sees(sofa.driver, "Practice");
    driver_shot(sofa.driver, "practice");
    driver_key(sofa.driver, "S F T Right");
    sofa_quit_match(&sofa, DRIVER_KEYS);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT | SIM_JUMP);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_LEFT | SIM_JUMP);
    sofa_end(&sofa);
}

TEST(an_idle_title_runs_a_demo_that_any_press_ends)
{
    struct sofa sofa = sofa_start(0);
    driver_key(sofa.driver, "Return");
    driver_run(sofa.driver, 25 * SCENE_TICK_RATE);
    assert_scene(sofa.driver, "demo");
    driver_shot(sofa.driver, "demo");
    driver_key(sofa.driver, "Return");
    assert_scene(sofa.driver, "title");
    assert_int_equal(sofa_replay_count(&sofa), 0);
    sofa_end(&sofa);
}

TEST(p_escape_and_losing_focus_pause_and_no_time_passes)
{
    struct sofa sofa = sofa_start(0);
    driver_key(sofa.driver, "Return Return P");
    assert_scene(sofa.driver, "pause");
    driver_key(sofa.driver, "P Escape");
    assert_scene(sofa.driver, "pause");
    driver_key(sofa.driver, "Escape");
    driver_focus(sofa.driver, false);
    assert_scene(sofa.driver, "pause");
    driver_run(sofa.driver, 600);
    driver_choose(sofa.driver, DRIVER_KEYS, "options");
    assert_scene(sofa.driver, "options");
    driver_key(sofa.driver, "Escape");
    sofa_quit_match(&sofa, DRIVER_KEYS);
    struct playback *match = sofa_last_match(&sofa);
    assert_int_equal(match->recording.ticks, 3);
    playback_free(match);
    sofa_end(&sofa);
}

TEST(r_and_the_pause_menu_restart_pong_on_the_next_seed)
{
    struct sofa sofa = sofa_start(0);
    driver_choose(sofa.driver, DRIVER_KEYS, "pong");
    driver_key(sofa.driver, "S R");
    assert_int_equal(sofa_replay_count(&sofa), 1);
    driver_key(sofa.driver, "Escape");
    driver_choose(sofa.driver, DRIVER_KEYS, "restart");
    driver_choose(sofa.driver, DRIVER_KEYS, "yes");
    driver_run(sofa.driver, 5);
    assert_scene(sofa.driver, "play");
    sofa_quit_match(&sofa, DRIVER_KEYS);
    assert_int_equal(sofa_replay_count(&sofa), 3);
    struct playback *match = sofa_last_match(&sofa);
    assert_int_equal(match->recording.setup.seed, 3);
    playback_free(match);
    sofa_end(&sofa);
}

TEST(a_press_shows_in_the_next_frame_drawn)
{
    uint32_t pictures[2];
    for (int pressed = 0; pressed <= 1; pressed++) {
        struct sofa sofa = sofa_start(1);
        driver_tap(sofa.driver, 0, "a a");
        driver_hold(sofa.driver, 0, "dpleft", pressed);
        pictures[pressed] = picture(sofa.driver);
        sofa_end(&sofa);
    }
    assert_int_not_equal(pictures[0], pictures[1]);
}

TEST(the_mouse_alone_starts_pauses_and_leaves_a_match_at_any_size)
{
    static const int sizes[][2] = {{1280, 720}, {1920, 1080}, {803, 611}, {500, 333}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct sofa sofa = sofa_start(0);
        driver_resize(sofa.driver, sizes[i][0], sizes[i][1]);
        driver_choose(sofa.driver, DRIVER_MOUSE, "volleyring");
        driver_choose(sofa.driver, DRIVER_MOUSE, "seat2");
        assert_shows(sofa.driver, "seat2-holder", "Easy computer");
        driver_step(sofa.driver, DRIVER_MOUSE, "seat2-holder", 1);
        assert_shows(sofa.driver, "seat2-holder", "Normal computer");
        driver_step(sofa.driver, DRIVER_MOUSE, "seat2-holder", -1);
        assert_shows(sofa.driver, "seat2-holder", "Easy computer");
        driver_choose(sofa.driver, DRIVER_MOUSE, "seat2-done");
        driver_choose(sofa.driver, DRIVER_MOUSE, "start");
        assert_scene(sofa.driver, "play");
        driver_choose(sofa.driver, DRIVER_MOUSE, "pause");
        assert_scene(sofa.driver, "pause");
        driver_choose(sofa.driver, DRIVER_MOUSE, "quit");
        driver_choose(sofa.driver, DRIVER_MOUSE, "yes");
        driver_run(sofa.driver, 1);
        assert_scene(sofa.driver, "title");
        sofa_end(&sofa);
    }
}

TEST(f11_and_alt_enter_toggle_fullscreen_and_choose_nothing)
{
    struct sofa sofa = sofa_start(0);
    struct store *store = driver_services(sofa.driver)->store;
    driver_key(sofa.driver, "F11");
    assert_int_equal(settings_get(store, &settings_fullscreen), 1);
    driver_key(sofa.driver, "Alt+Return");
    assert_int_equal(settings_get(store, &settings_fullscreen), 0);
    assert_scene(sofa.driver, "launcher");
    sofa_end(&sofa);
}

/* The window draws only what has changed, which must never leave anything stale behind. */
TEST(a_window_drawn_in_parts_equals_one_drawn_whole)
{
    static const char *const keys[] = {"Down", "Down",   "Up",   "Up",     "Return", "Down",
                                       "Up",   "S",      "P",    "Down",   "Escape", "P",
                                       "Up",   "Return", "Down", "Return", "Escape", "Escape"};
    struct sofa sofa = sofa_start(0);
    for (size_t i = 0; i < 2 * COUNT_OF(keys); i++) {
        if (i == COUNT_OF(keys)) {
            settings_set(driver_services(sofa.driver)->store, &settings_fit, 1);
            driver_resize(sofa.driver, 803, 611);
            driver_key(sofa.driver, "Down");
        }
        driver_key(sofa.driver, keys[i % COUNT_OF(keys)]);
        driver_present(sofa.driver);
        driver_run(sofa.driver, 7);
        const uint32_t in_parts = driver_window_hash(sofa.driver, false);
        assert_int_equal(driver_window_hash(sofa.driver, true), in_parts);
    }
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_launcher_lists_everything_and_previews_in_silence),
        cmocka_unit_test(one_pad_s_b_and_another_s_a_do_not_end_a_party),
        cmocka_unit_test(hints_follow_the_device_last_used),
        cmocka_unit_test(
            a_tap_on_a_pads_hint_gives_that_command_though_the_bar_then_turns_into_buttons),
        cmocka_unit_test(keys_1_and_2_change_the_seats_and_shared_controls_move_both),
        cmocka_unit_test(an_idle_title_runs_a_demo_that_any_press_ends),
        cmocka_unit_test(p_escape_and_losing_focus_pause_and_no_time_passes),
        cmocka_unit_test(r_and_the_pause_menu_restart_pong_on_the_next_seed),
        cmocka_unit_test(a_press_shows_in_the_next_frame_drawn),
        cmocka_unit_test(the_mouse_alone_starts_pauses_and_leaves_a_match_at_any_size),
        cmocka_unit_test(f11_and_alt_enter_toggle_fullscreen_and_choose_nothing),
        cmocka_unit_test(a_window_drawn_in_parts_equals_one_drawn_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
