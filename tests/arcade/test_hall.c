/* The hall of fame, from the matches that fill it to their replays. */
#include "arcade/kickoff.h"
#include "core/store/fame.h"

static const char players[] = "[player 1]\nname = Ann\n[player 2]\nname = Bob\n";

/* Ann moves once, and Bob stands still. Returns the winner. */
static int play(const struct sofa *sofa, const char *variants)
{
    const struct seats seats = {{KICKOFF_PAD(0), KICKOFF_PAD(1)}, 2};
    struct match_plan plan = kickoff_plan(sofa, "pong", seats, (const char *[]){"Ann", "Bob"});
    plan.players[0] = 1;
    plan.players[1] = 2;
    match_plan_set_rules(&plan, 5, variants);
    kickoff_open(sofa, match_flow_play(driver_services(sofa->driver), &plan, NULL));
    driver_run(sofa->driver, 4 * SCENE_TICK_RATE);
    driver_tap(sofa->driver, 0, "dpleft");
    sofa_await_results(sofa);
    driver_choose(sofa->driver, 0, "quit");
    struct playback *playback = sofa_last_match(sofa);
    playback_seek(playback, playback->recording.ticks);
    const int winner = playback->sim->outcome(playback->state).winner;
    playback_free(playback);
    return winner;
}

TEST(a_best_and_a_head_to_head_open_their_replays)
{
    struct sofa sofa = sofa_start_with_players(2, "", players);
    struct driver *driver = sofa.driver;
    struct store *store = driver_services(driver)->store;
    play(&sofa, "balls=2");
    assert_int_equal(fame_best(store, 1, "pong", FAME_RUN).value, 0);
    const int winner = play(&sofa, "");
    assert_true(fame_best(store, 1, "pong", FAME_RUN).value > 1);
    assert_int_equal(fame_best(store, 2, "pong", FAME_RUN).value, 0);

    driver_choose(driver, 0, "fame");
    driver_choose(driver, 0, driver_row(driver, "names", "Ann"));
    driver_choose(driver, 0, driver_row(driver, "bests", "Most points in a row"));
    assert_scene(driver, "viewer");
    driver_tap(driver, 0, "b");
    driver_step(driver, 0, "tabs", 1);
    driver_choose(driver, 0, driver_row(driver, "rivals", "Bob"));
    driver_choose(driver, 0, winner == 1 ? "own" : "other");
    assert_scene(driver, "viewer");
    assert_lacks(driver_text(driver), "Two balls");
    sofa_end(&sofa);
}

TEST(an_event_opens_a_renamed_replay_and_counts_a_deleted_one)
{
    struct sofa sofa = sofa_start_with_players(2, "", players);
    struct driver *driver = sofa.driver;
    struct store *store = driver_services(driver)->store;
    const int winner = play(&sofa, "");
    struct replay_file replays[] = {fame_last_win(store, "pong", winner, 3 - winner),
                                    replay_file_make("pong", 1)};
    fame_add(store, &(struct fame_event){.entrants = {{{"Bob"}, 2, 1}, {{"Ann"}, 1, 2}},
                                         .entrant_count = 2,
                                         .replays = replays,
                                         .replay_count = 2});
    struct error error;
    assert_true(replay_folder_rename(store, &replays[0], "The final", &error));

    driver_use_touch(driver, 390, 844);
    driver_choose(driver, DRIVER_FINGER, "fame");
    driver_choose(driver, DRIVER_FINGER, driver_row(driver, "events", "Bob"));
    assert_sees(driver, "1 replay is gone.");
    driver_choose(driver, DRIVER_FINGER, "matches-0");
    assert_scene(driver, "viewer");
    sofa_end(&sofa);
}

TEST(a_best_counts_from_any_seat_but_not_against_one_s_own_controls)
{
    struct sofa sofa = sofa_start_with_players(1, "[volleyring]\npoints = 3\n", players);
    struct services *services = driver_services(sofa.driver);
    static const enum seat last_seats[] = {KICKOFF_PAD(0), SEAT_EASY};
    for (size_t i = 0; i < COUNT_OF(last_seats); i++) {
        const struct seats seats = {{SEAT_HARD, SEAT_HARD, KICKOFF_PAD(0), last_seats[i]}, 4};
        struct match_plan plan = kickoff_plan(&sofa, "volleyring", seats, NULL);
        plan.players[2] = 1;
        kickoff_open(&sofa, match_flow_play(services, &plan, NULL));
        driver_tap(sofa.driver, 0, "dpleft");
        sofa_await_results(&sofa);
        assert_int_equal(fame_best(services->store, 1, "volleyring", FAME_RALLY).value > 0, i);
    }
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_best_and_a_head_to_head_open_their_replays),
        cmocka_unit_test(an_event_opens_a_renamed_replay_and_counts_a_deleted_one),
        cmocka_unit_test(a_best_counts_from_any_seat_but_not_against_one_s_own_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
