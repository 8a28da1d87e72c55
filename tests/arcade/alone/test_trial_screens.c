/* The trials as the arcade runs them. */
#include "arcade/alone/proofs.h"
#include "arcade/alone/walk.h"

enum { SWEET_SPOT = 0, CUSHION = 4 }; /* Rows of the list. */

static struct sofa at_the_trials(const char *players)
{
    struct sofa sofa = sofa_start_with_players(2, "", players);
    driver_choose(sofa.driver, 0, "tour");
    driver_choose(sofa.driver, 0, "trials");
    return sofa;
}

static const char *stored(const struct sofa *sofa)
{
    return scratch_read(sofa->scratch, "data/players.ini");
}

static void assert_just_begun(const struct sofa *sofa)
{
    assert_scene(sofa->driver, "play");
    driver_run(sofa->driver, 1);
    assert_in_range(walk_match()->recording.ticks, 1, 4);
    assert_shows(sofa->driver, "progress", "0/");
}

TEST(every_proof_wins_gold_through_a_pad)
{
    struct sofa sofa = at_the_trials("");
    for (int number = 0; number < trial_count(&registry_games); number++) {
        walk_play_proof(&sofa, number, INT32_MAX);
        assert_scene(sofa.driver, "verdict");
        assert_sees(sofa.driver, "Gold, with");
        driver_run(sofa.driver, SCENE_TICK_RATE);
        driver_tap(sofa.driver, 0, "a");
        assert_scene(sofa.driver, "trials");
    }
    assert_sees(sofa.driver, "63 of 63 medals");
    assert_int_equal(sofa_replay_count(&sofa), 0);
    sofa_restart(&sofa, 1);
    driver_choose(sofa.driver, 0, "tour");
    assert_shows(sofa.driver, "trials", "63 of 63");
    sofa_end(&sofa);
}

TEST(one_press_begins_again_in_play_in_the_pause_and_at_the_verdict)
{
    struct sofa sofa = at_the_trials("");
    walk_play_proof(&sofa, SWEET_SPOT, 7 * SCENE_TICK_RATE);
    assert_shows(sofa.driver, "progress", "2/3");
    driver_tap(sofa.driver, 1, "y");
    assert_shows(sofa.driver, "progress", "2/3");
    driver_tap(sofa.driver, 0, "y");
    assert_just_begun(&sofa);

    driver_run(sofa.driver, SCENE_TICK_RATE);
    driver_tap(sofa.driver, 0, "start y");
    assert_just_begun(&sofa);

    sofa_await_scene(&sofa, "verdict");
    assert_sees(sofa.driver, "No medal");
    driver_tap(sofa.driver, 0, "a b a b");
    assert_scene(sofa.driver, "verdict");
    driver_tap(sofa.driver, 0, "y");
    assert_just_begun(&sofa);
    sofa_end(&sofa);
}

TEST(the_keyboard_the_mouse_and_a_finger_each_have_a_retry)
{
    static const int hands[] = {DRIVER_KEYS, DRIVER_MOUSE, DRIVER_FINGER};
    for (size_t i = 0; i < COUNT_OF(hands); i++) {
        struct sofa sofa = sofa_start(0);
        if (hands[i] == DRIVER_FINGER) {
            driver_use_touch(sofa.driver, 390, 844);
        }
        driver_choose(sofa.driver, hands[i], "tour");
        driver_choose(sofa.driver, hands[i], "trials");
        driver_choose(sofa.driver, hands[i], hands[i] == DRIVER_KEYS ? "trials" : "play");
        driver_run(sofa.driver, 4 * SCENE_TICK_RATE);
        assert_shows(sofa.driver, "progress", "2 lives");
        if (hands[i] == DRIVER_KEYS) {
            driver_key(sofa.driver, "R");
        } else {
            driver_choose(sofa.driver, hands[i], "retry");
        }
        assert_just_begun(&sofa);
        sofa_end(&sofa);
    }
}

TEST(a_button_that_is_bound_to_a_move_is_no_retry)
{
    struct sofa sofa = sofa_start(1);
    sofa_restore(&sofa, "players-1.ini", "data/players.ini"); /* Ann jumps with Y. */
    sofa_restart(&sofa, 1);
    party_set_name(driver_services(sofa.driver)->party, DEVICE_FIRST_PAD, 1);
    driver_choose(sofa.driver, 0, "tour");
    driver_choose(sofa.driver, 0, "trials");
    driver_tap(sofa.driver, 0, "a");
    driver_run(sofa.driver, SCENE_TICK_RATE);
    driver_tap(sofa.driver, 0, "y");
    assert_true(walk_match()->recording.ticks > SCENE_TICK_RATE);
    assert_shows(sofa.driver, "retry", "X");
    driver_tap(sofa.driver, 0, "x");
    assert_just_begun(&sofa);
    sofa_end(&sofa);
}

TEST(a_medal_is_saved_as_it_is_won_for_that_name_and_never_falls)
{
    struct sofa sofa = at_the_trials("[file]\nversion = 1\n[player 1]\nname = Ann\n"
                                     "[guest]\nvolleyring_medal_sweet = 3\n");
    walk_play_proof(&sofa, SWEET_SPOT, 10 * SCENE_TICK_RATE);
    assert_shows(sofa.driver, "progress", "3/5");
    sofa_quit_match(&sofa, 0);
    assert_sees(sofa.driver, "3 of 63 medals");

    party_set_name(driver_services(sofa.driver)->party, DEVICE_FIRST_PAD, 1);
    assert_sees(sofa.driver, "0 of 63 medals");
    walk_play_proof(&sofa, SWEET_SPOT, 10 * SCENE_TICK_RATE);
    assert_scene(sofa.driver, "play");
    assert_contains(stored(&sofa), "volleyring_medal_sweet = 1");
    assert_contains(stored(&sofa), "volleyring_medal_sweet = 3");
    sofa_end(&sofa);
}

TEST(a_pad_that_is_pulled_out_pauses_and_another_takes_the_trial_on)
{
    struct sofa sofa = at_the_trials("[file]\nversion = 1\n[player 1]\nname = Ann\n"
                                     "volleyring_medal_sweet = 2\n");
    party_set_name(driver_services(sofa.driver)->party, DEVICE_FIRST_PAD, 1);
    walk_play_proof(&sofa, CUSHION, SCENE_TICK_RATE);
    driver_unplug(sofa.driver, 0);
    driver_run(sofa.driver, 1);
    assert_scene(sofa.driver, "pause");
    driver_tap(sofa.driver, 1, "a y");
    assert_just_begun(&sofa);
    assert_sees(sofa.driver, "Pad 2");
    assert_string_equal(walk_match()->recording.labels.names[0], "Ann");
    sofa_quit_match(&sofa, 1);
    assert_sees(sofa.driver, "2 of 63 medals");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_proof_wins_gold_through_a_pad),
        cmocka_unit_test(one_press_begins_again_in_play_in_the_pause_and_at_the_verdict),
        cmocka_unit_test(the_keyboard_the_mouse_and_a_finger_each_have_a_retry),
        cmocka_unit_test(a_button_that_is_bound_to_a_move_is_no_retry),
        cmocka_unit_test(a_medal_is_saved_as_it_is_won_for_that_name_and_never_falls),
        cmocka_unit_test(a_pad_that_is_pulled_out_pauses_and_another_takes_the_trial_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
