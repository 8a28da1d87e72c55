/* Several people round one arcade: who may join, pause and restart, and what a stray press does. */
#include "arcade/sofa.h"
#include "core/store/players.h"

TEST(a_pad_with_no_seat_can_neither_pause_nor_work_the_pause_menu)
{
    struct sofa sofa = sofa_start(3);
    driver_tap(sofa.driver, 0, "a");
    driver_tap(sofa.driver, 1, "a");
    sofa_all_ready(&sofa, 2);
    driver_tap(sofa.driver, 0, "dpright");
    driver_tap(sofa.driver, 2, "start dpdown a");
    assert_scene(sofa.driver, "play");
    driver_tap(sofa.driver, 1, "start");
    driver_tap(sofa.driver, 2, "dpdown a dpdown a b start");
    assert_string_equal(driver_focused_text(sofa.driver), "Resume\n");
    assert_int_equal(sofa_replay_count(&sofa), 0);
    sofa_end(&sofa);
}

TEST(the_pause_menu_asks_before_it_restarts_or_quits)
{
    struct sofa sofa = sofa_start(1);
    driver_tap(sofa.driver, 0, "a a start");
    driver_choose(sofa.driver, 0, "restart");
    assert_sees(sofa.driver, "Restart the match?");
    driver_shot(sofa.driver, "pause-question");
    driver_tap(sofa.driver, 0, "a");
    driver_choose(sofa.driver, 0, "quit");
    assert_sees(sofa.driver, "Quit the match?");
    driver_tap(sofa.driver, 0, "b");
    assert_sees(sofa.driver, "Paused");
    assert_int_equal(sofa_replay_count(&sofa), 0);
    driver_choose(sofa.driver, 0, "restart");
    driver_choose(sofa.driver, 0, "yes");
    assert_int_equal(sofa_replay_count(&sofa), 1);
    sofa_end(&sofa);
}

TEST(resuming_counts_three_with_the_match_standing_still)
{
    struct sofa sofa = sofa_start(1);
    driver_tap(sofa.driver, 0, "a a");
    driver_run(sofa.driver, 99);
    driver_tap(sofa.driver, 0, "start a");
    assert_sees(sofa.driver, "Play in 3");
    driver_run_until(sofa.driver, "Play in 1", SCENE_TICK_RATE);
    sofa_quit_match(&sofa, 0);
    struct playback *match = sofa_last_match(&sofa);
    assert_int_equal(match->recording.ticks, 100);
    playback_free(match);
    sofa_end(&sofa);
}

TEST(cards_and_hints_fade_once_play_begins_and_the_mouse_brings_back_the_hints)
{
    struct sofa sofa = sofa_start(2);
    driver_tap(sofa.driver, 0, "a a");
    assert_sees(sofa.driver, "Pip\nPad 1");
    assert_sees(sofa.driver, "Start\nPause");
    driver_shot(sofa.driver, "play-begins");
    driver_run(sofa.driver, 3 * SCENE_TICK_RATE);
    assert_lacks(driver_text(sofa.driver), "Pad 1");
    assert_lacks(driver_text(sofa.driver), "Pause");
    driver_mouse(sofa.driver, 100, 100, false);
    assert_sees(sofa.driver, "Pause");
    sofa_end(&sofa);
}

TEST(tapping_through_match_point_does_not_skip_the_results)
{
    static const char *const buttons[] = {"a", "b", "dpup", "dpdown"};
    for (int period = 4; period <= 44; period += 20) {
        struct sofa sofa = sofa_start_with(2, "[volleyring]\npoints = 3\n");
        driver_tap(sofa.driver, 0, "a a");
        for (int taps = 0, after = 0; after < 5 * SCENE_TICK_RATE; taps++) {
            assert_true(taps < 20000);
            driver_tap(sofa.driver, 0, buttons[taps % (int)COUNT_OF(buttons)]);
            driver_run(sofa.driver, period - 2);
            after += after > 0 || !driver_in(sofa.driver, "play") ? period : 0;
            assert_true(after == 0 || driver_in(sofa.driver, "results") ||
                        driver_in(sofa.driver, "clips"));
        }
        assert_sees(sofa.driver, " wins\n");
        driver_run(sofa.driver, SCENE_TICK_RATE);
        driver_choose(sofa.driver, 0, "rematch");
        assert_scene(sofa.driver, "play");
        sofa_end(&sofa);
    }
}

TEST(rematches_keep_a_running_tally)
{
    struct sofa sofa = sofa_start_with(1, "[volleyring]\npoints = 3\nseat2 = hard\n");
    driver_tap(sofa.driver, 0, "a a");
    sofa_await_results(&sofa);
    assert_lacks(driver_text(sofa.driver), "in matches");
    driver_choose(sofa.driver, 0, "rematch");
    sofa_await_results(&sofa);
    assert_sees(sofa.driver, "Skerry leads 2 - 0 in matches");
    sofa_end(&sofa);
}

TEST(a_second_pad_joins_when_one_pad_is_saved_in_both_seats)
{
    struct sofa sofa = sofa_start_with(2, "[pong]\nseat1 = pad 1\nseat2 = pad 1\n");
    driver_choose(sofa.driver, 0, "pong");
    assert_sees(sofa.driver, "Practice");
    driver_tap(sofa.driver, 1, "a");
    assert_scene(sofa.driver, "title");
    assert_sees(sofa.driver, "Top\nPad 2");
    sofa_end(&sofa);
}

TEST(a_third_pad_does_not_start_the_match_of_the_other_two)
{
    struct sofa sofa = sofa_start(3);
    driver_choose(sofa.driver, 0, "pong");
    driver_tap(sofa.driver, 1, "a");
    driver_tap(sofa.driver, 2, "a start");
    assert_scene(sofa.driver, "title");
    driver_run(sofa.driver, 10 * SCENE_TICK_RATE);
    assert_sees(sofa.driver, "Ready: 1 of 3");
    sofa_end(&sofa);
}

TEST(two_people_who_take_over_a_solo_game_of_pong_play_versus)
{
    struct sofa sofa = sofa_start(2);
    driver_drop(sofa.driver, TEST_SOURCE_DIR "/../games/pong/samples/solo.replay");
    driver_tap(sofa.driver, 0, "rightshoulder rightshoulder rightshoulder y");
    driver_choose(sofa.driver, 0, "two-players");
    driver_run_until(sofa.driver, "score: 0 - 0", 3 * SCENE_TICK_RATE);
    sofa_await_results(&sofa);
    struct playback *match = sofa_last_match(&sofa);
    playback_seek(match, match->recording.ticks);
    const struct sim_outcome outcome = match->sim->outcome(match->state);
    assert_false(match->recording.setup.versus);
    assert_int_equal(outcome.score[outcome.winner - 1], 7);
    playback_free(match);
    sofa_end(&sofa);
}

/* A new name may not, but earlier releases allowed it outside ASCII. */
TEST(stored_names_that_differ_only_in_case_stay_two_players)
{
    struct sofa sofa =
        sofa_start_with_players(2, "[pong]\npoints = 3\n",
                                "[file]\nversion = 1\n"
                                "[player 1]\nname = Олена\npong_wins_against_2 = 5\n"
                                "[player 2]\nname = олена\npong_wins_against_1 = 2\n");
    struct store *store = driver_services(sofa.driver)->store;
    driver_choose(sofa.driver, 0, "pong");
    driver_tap(sofa.driver, 1, "a");
    static const char *const names[] = {"Олена", "олена"};
    for (int pad = 0; pad < 2; pad++) {
        driver_tap(sofa.driver, pad, "x");
        sofa_pick_name(&sofa, pad, names[pad]);
        sofa_choose_in_card(&sofa, pad, "done");
    }
    driver_choose(sofa.driver, 0, "start");
    driver_hold(sofa.driver, 0, "dpleft", true);
    sofa_await_results(&sofa);
    assert_sees(sofa.driver, "Олена");
    assert_sees(sofa.driver, "олена");
    assert_int_equal(players_wins(store, "pong", 1, 2) + players_wins(store, "pong", 2, 1), 8);

    int id = 2;
    struct error error;
    assert_true(players_set_name(store, &id, "олена", &error));
    assert_false(players_set_name(store, &id, "ОЛЕНА", &error));
    assert_int_equal(players_list(store).count, 2);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_with_no_seat_can_neither_pause_nor_work_the_pause_menu),
        cmocka_unit_test(the_pause_menu_asks_before_it_restarts_or_quits),
        cmocka_unit_test(resuming_counts_three_with_the_match_standing_still),
        cmocka_unit_test(cards_and_hints_fade_once_play_begins_and_the_mouse_brings_back_the_hints),
        cmocka_unit_test(tapping_through_match_point_does_not_skip_the_results),
        cmocka_unit_test(rematches_keep_a_running_tally),
        cmocka_unit_test(a_second_pad_joins_when_one_pad_is_saved_in_both_seats),
        cmocka_unit_test(a_third_pad_does_not_start_the_match_of_the_other_two),
        cmocka_unit_test(two_people_who_take_over_a_solo_game_of_pong_play_versus),
        cmocka_unit_test(stored_names_that_differ_only_in_case_stay_two_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
