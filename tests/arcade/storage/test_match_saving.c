/* What a match leaves: together, once, and true to what was played. */
#include "arcade/sofa.h"
#include "arcade/storage/faults.h"
#include "core/shell/contest/saved_contest.h"
#include "games/registry.h"

static const char three_players[] =
    "[player 1]\nname = Ann\n[player 2]\nname = Bo\n[player 3]\nname = Cy\n";
static const char tournament_text[] =
    "[pong]\nformat = all-play-all\noption_points = 3\nentrants = 3\n"
    "entrant1_name = Ann\nentrant1_player = 1\nentrant2_name = Bo\nentrant2_player = 2\n"
    "entrant3_name = Cy\nentrant3_player = 3\nplayed = 0\n";

static struct store *store_of(const struct sofa *sofa)
{
    return driver_services(sofa->driver)->store;
}

static struct sofa at_the_board(void)
{
    struct sofa sofa = sofa_start(2);
    scratch_write(sofa.scratch, "data/players.ini", three_players);
    scratch_write(sofa.scratch, "data/tournaments.ini", tournament_text);
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "tournament");
    assert_sees(sofa.driver, "match 1 of 3");
    return sofa;
}

static struct contest tournament_in(struct store *store)
{
    struct contest tournament;
    assert_true(saved_contest_load(store, game_find(&registry_games, "pong"), &tournament));
    return tournament;
}

static int wins_in_all(struct store *store)
{
    int wins = 0;
    for (int pair = 0; pair < 3 * 3; pair++) {
        wins += players_wins(store, "pong", 1 + pair / 3, 1 + pair % 3);
    }
    return wins;
}

TEST(a_kill_at_any_step_of_saving_a_tournament_match_keeps_all_of_it_or_none)
{
    bool killed = true;
    for (int step = 0; killed; step++) {
        struct sofa sofa = at_the_board();
        driver_tap(sofa.driver, 0, "a");
        faults_plan(FAULT_ALL_WRITES, step);
        sofa_await_scene(&sofa, "results");
        assert_int_equal(driver_stop(sofa.driver), 0);
        killed = faults_end();
        assert_true(killed || step > 2);

        sofa.driver = DRIVER_START(&registry_games, sofa.scratch, "--mute");
        const int kept = step > 0;
        assert_int_equal(sofa_replay_count(&sofa), kept);
        assert_int_equal(wins_in_all(store_of(&sofa)), kept);
        assert_int_equal(tournament_in(store_of(&sofa)).result_count, kept);
        sofa_end(&sofa);
    }
}

static void no_warning(void *context, const char *message)
{
    (void)context;
    fail_msg("%s", message);
}

static void another_copy_plays(const struct sofa *sofa, int matches)
{
    struct store *store = store_open(scratch_path(sofa->scratch, "data"), no_warning, NULL);
    for (int i = 0; i < matches; i++) {
        const struct contest tournament = tournament_in(store);
        assert_true(saved_contest_add_result(store, &tournament,
                                             (struct contest_result){0, .score = {99, i}}));
    }
    store_close(store);
}

TEST(a_match_that_another_copy_has_played_meanwhile_is_a_friendly)
{
    struct sofa sofa = at_the_board();
    driver_tap(sofa.driver, 0, "a");
    another_copy_plays(&sofa, 2);
    sofa_await_results(&sofa);
    assert_sees(sofa.driver, "this match was a friendly");
    driver_choose(sofa.driver, 0, "continue");
    assert_sees(sofa.driver, "match 3 of 3");
    assert_int_equal(tournament_in(store_of(&sofa)).results[0].score[0], 99);
    assert_int_equal(wins_in_all(store_of(&sofa)), 1);
    assert_int_equal(sofa_replay_count(&sofa), 1);
    sofa_end(&sofa);
}

TEST(a_board_that_another_copy_has_left_behind_catches_up_before_it_plays)
{
    struct sofa sofa = at_the_board();
    another_copy_plays(&sofa, 1);
    driver_tap(sofa.driver, 0, "a");
    assert_sees(sofa.driver, "match 2 of 3");
    driver_tap(sofa.driver, 0, "a");
    sofa_await_results(&sofa);
    assert_int_equal(tournament_in(store_of(&sofa)).result_count, 2);
    sofa_end(&sofa);
}

TEST(beginning_a_tournament_never_replaces_one_that_another_copy_has_begun)
{
    struct sofa sofa = sofa_start(2);
    scratch_write(sofa.scratch, "data/players.ini", three_players);
    driver_choose(sofa.driver, 0, "pong");
    driver_choose(sofa.driver, 0, "tournament");
    driver_choose(sofa.driver, 0, "player1");
    driver_choose(sofa.driver, 0, "player2");
    driver_choose(sofa.driver, 0, "player3");
    scratch_write(sofa.scratch, "data/tournaments.ini", tournament_text);
    another_copy_plays(&sofa, 1);
    driver_choose(sofa.driver, 0, "begin");
    assert_sees(sofa.driver, "Another window has begun");
    assert_sees(sofa.driver, "match 2 of 3");
    sofa_end(&sofa);
}

/* Solo games, until one in which a paddle that hardly moves returns the ball. Returns its score. */
static int32_t score_alone(const struct sofa *sofa, bool twitch)
{
    driver_choose(sofa->driver, 0, "pong");
    driver_choose(sofa->driver, 0, "start");
    for (int game = 0; game < 50; game++) {
        driver_tap(sofa->driver, 0, twitch ? "dpleft" : "");
        sofa_await_results(sofa);
        struct playback *match = sofa_last_match(sofa);
        playback_seek(match, match->recording.ticks);
        const int32_t score = match->sim->outcome(match->state).score[0];
        playback_free(match);
        if (score > 0) {
            return score;
        }
        driver_choose(sofa->driver, 0, "rematch");
    }
    fail_msg("the ball never came to the paddle");
    return 0;
}

TEST(solo_pong_sets_records_whatever_the_settings_that_do_not_apply_to_it)
{
    static const struct {
        const char *settings;
        bool twitch;
        bool counts;
    } cases[] = {
        {"[pong]\npoints = 11\nsets = 3\nwin_by_two = on\nhead_start = 2\n", true, true},
        {"[pong]\nspeed = slow\n", true, false},
        {"", false, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sofa sofa = sofa_start_with(1, cases[i].settings);
        const int32_t score = score_alone(&sofa, cases[i].twitch);
        assert_int_equal(
            records_get(store_of(&sofa), (struct record){"pong", SIM_EASY, RECORDS_BEST_SCORE, 1}),
            cases[i].counts ? score : 0);
        sofa_end(&sofa);
    }
}

TEST(the_side_of_a_head_start_of_nothing_changes_no_rule)
{
    const struct game *game = game_find(&registry_games, "volleyring");
    struct sofa sofa = sofa_start_with(0, "[volleyring]\nhead_start_for = right\n");
    struct sim_setup setup = game_setup(game, store_of(&sofa), 0);
    assert_true(sim_has_default_rules(game->action->sim, &setup));
    scratch_write(sofa.scratch, "data/settings.ini", "[volleyring]\nhead_start = 1\n");
    sofa_restart(&sofa, 0);
    setup = game_setup(game, store_of(&sofa), 0);
    assert_false(sim_has_default_rules(game->action->sim, &setup));
    sofa_end(&sofa);
}

TEST(serves_that_nobody_returns_set_no_rally_record)
{
    for (int presses = 0; presses < 2; presses++) {
        struct sofa sofa = sofa_start(1);
        driver_tap(sofa.driver, 0, presses > 0 ? "a a dpleft" : "a a");
        sofa_await_results(&sofa);
        sofa_restart(&sofa, 0);
        struct playback *match = sofa_last_match(&sofa);
        assert_int_equal(match->longest_rally, 1);
        playback_free(match);
        assert_sees(sofa.driver, "No record yet");
        sofa_end(&sofa);
    }
}

/* With the same seed and the same inputs, only the same rival plays the same match. */
TEST(taking_over_a_tour_match_keeps_the_rival)
{
    const struct game_rival *rival = game_find(&registry_games, "volleyring")->action->rivals;
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "volleyring");
    sofa_choose_more(&sofa, 0, "tour");
    driver_tap(sofa.driver, 0, "a a");
    sofa_await_results(&sofa);
    struct playback *first = sofa_last_match(&sofa);
    driver_choose(sofa.driver, 0, "watch");
    driver_tap(sofa.driver, 0, "a leftshoulder leftshoulder y a");
    assert_scene(sofa.driver, "play");
    assert_sees(sofa.driver, rival->name);
    sofa_await_results(&sofa);

    struct playback *second = sofa_last_match(&sofa);
    assert_int_equal(sofa_replay_count(&sofa), 2);
    assert_string_equal(second->recording.labels.names[1], rival->name);
    assert_int_equal(second->recording.ticks, first->recording.ticks);
    assert_memory_equal(second->recording.inputs, first->recording.inputs,
                        first->recording.ticks * sizeof *first->recording.inputs);
    playback_free(first);
    playback_free(second);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_step_of_saving_a_tournament_match_keeps_all_of_it_or_none),
        cmocka_unit_test(a_match_that_another_copy_has_played_meanwhile_is_a_friendly),
        cmocka_unit_test(a_board_that_another_copy_has_left_behind_catches_up_before_it_plays),
        cmocka_unit_test(beginning_a_tournament_never_replaces_one_that_another_copy_has_begun),
        cmocka_unit_test(solo_pong_sets_records_whatever_the_settings_that_do_not_apply_to_it),
        cmocka_unit_test(the_side_of_a_head_start_of_nothing_changes_no_rule),
        cmocka_unit_test(serves_that_nobody_returns_set_no_rally_record),
        cmocka_unit_test(taking_over_a_tour_match_keeps_the_rival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
