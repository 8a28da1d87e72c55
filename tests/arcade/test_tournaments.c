/* Tournaments, from the entries to the podium. */
#include "arcade/sofa.h"
#include "core/shell/contest/cup.h"
#include "core/shell/contests.h"
#include "core/sim/variants.h"
#include "games/registry.h"

#include <stdio.h>
#include <string.h>

static const char *const names[] = {"Ann", "Bo",   "Cyrille",         "Dagný",
                                    "Ed",  "Fern", "Guinevere Smith", "Hal"};

/* At the entries of a game to three points, with so many new names entered. */
static struct sofa enter(const char *game, int count)
{
    struct sofa sofa = sofa_start_with(2, "[volleyring]\npoints = 3\n[pong]\npoints = 3\n");
    driver_choose(sofa.driver, 0, game);
    driver_choose(sofa.driver, 0, "tournament");
    for (int i = 0; i < count; i++) {
        driver_choose(sofa.driver, 0, "new");
        driver_type(sofa.driver, names[i]);
        driver_type(sofa.driver, "\n");
    }
    return sofa;
}

static void play_next(const struct sofa *sofa)
{
    assert_scene(sofa->driver, "board");
    driver_tap(sofa->driver, 0, "a");
    sofa_await_results(sofa);
}

static void play_matches(const struct sofa *sofa, int count)
{
    for (int i = 0; i < count; i++) {
        play_next(sofa);
        driver_choose(sofa->driver, 0, "continue");
    }
}

static void play_off(const struct sofa *sofa)
{
    while (!driver_in(sofa->driver, "podium")) {
        assert_sees(sofa->driver, "Play-off");
        play_matches(sofa, 1);
    }
}

static struct store *store_of(const struct sofa *sofa)
{
    return driver_services(sofa->driver)->store;
}

static size_t count_fame(const struct sofa *sofa)
{
    struct fame_list hall = fame_list(store_of(sofa));
    const size_t count = hall.count;
    fame_list_free(&hall);
    return count;
}

TEST(five_finish_a_knockout_that_was_killed_half_way)
{
    struct sofa sofa = enter("volleyring", 5);
    driver_shot(sofa.driver, "tournament-entries");
    driver_choose(sofa.driver, 0, "begin");
    assert_sees(sofa.driver, "match 1 of 5");
    assert_sees(sofa.driver, "Left, Pad 1");
    assert_sees(sofa.driver, "Right, Pad 2");
    play_matches(&sofa, 1);
    play_next(&sofa);

    /* A kill leaves what is on disk at this moment, with nothing done on the way out. */
    struct buffer on_disk = {0};
    buffer_printf(&on_disk, "%s", scratch_read(sofa.scratch, "data/tournaments.ini"));
    sofa_end(&sofa);
    sofa = sofa_start(0);
    scratch_write(sofa.scratch, "data/tournaments.ini", on_disk.data);
    buffer_free(&on_disk);
    sofa_restart(&sofa, 2);

    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "tournament");
    assert_sees(sofa.driver, "match 3 of 5");
    driver_shot(sofa.driver, "tournament-bracket");
    play_matches(&sofa, 2);
    assert_sees(sofa.driver, "Final\nPlay");
    play_next(&sofa);
    struct playback *final = sofa_last_match(&sofa);
    playback_seek(final, final->recording.ticks);
    const struct sim_outcome outcome = final->sim->outcome(final->state);
    char verdict[2 * RECORDING_LABEL_SIZE];
    snprintf(verdict, sizeof verdict, "%s wins!",
             final->recording.labels.names[outcome.winner - 1]);
    assert_int_equal(outcome.score[outcome.winner - 1], 3);
    playback_free(final);

    driver_choose(sofa.driver, 0, "continue");
    driver_run(sofa.driver, SCENE_TICK_RATE);
    assert_scene(sofa.driver, "podium");
    assert_sees(sofa.driver, verdict);
    driver_shot(sofa.driver, "tournament-podium");
    driver_tap(sofa.driver, 0, "a");
    driver_choose(sofa.driver, 0, "tournament");
    assert_scene(sofa.driver, "tournament entries");
    sofa_end(&sofa);
}

TEST(three_play_pong_against_everyone_and_then_with_the_winner_staying_on)
{
    struct sofa sofa = enter("pong", 2);
    driver_choose(sofa.driver, 0, "begin");
    assert_sees(sofa.driver, "needs at least 3 players");
    driver_choose(sofa.driver, 0, "new");
    driver_type(sofa.driver, "Cy\n");
    driver_choose(sofa.driver, 0, "all-play-all");
    driver_choose(sofa.driver, 0, "begin");
    play_matches(&sofa, 3);
    play_off(&sofa);
    driver_run(sofa.driver, SCENE_TICK_RATE);
    driver_shot(sofa.driver, "tournament-podium-pong");

    driver_tap(sofa.driver, 0, "a");
    driver_choose(sofa.driver, 0, "tournament");
    driver_choose(sofa.driver, 0, "player1");
    driver_choose(sofa.driver, 0, "player2");
    driver_choose(sofa.driver, 0, "player3");
    driver_choose(sofa.driver, 0, "winner-stays");
    driver_tap(sofa.driver, 0, "start");
    assert_sees(sofa.driver, "Winner stays on");
    play_matches(&sofa, 3);
    driver_shot(sofa.driver, "tournament-winner-stays");
    play_matches(&sofa, 3);
    play_off(&sofa);
    sofa_end(&sofa);
}

TEST(a_match_that_is_quit_is_played_again_and_a_tournament_can_be_ended)
{
    struct sofa sofa = enter("volleyring", 8);
    driver_choose(sofa.driver, 0, "all-play-all");
    driver_choose(sofa.driver, 0, "begin");
    play_matches(&sofa, 1);
    driver_shot(sofa.driver, "tournament-table");
    driver_tap(sofa.driver, 0, "a");
    sofa_quit_match(&sofa, 1);
    assert_sees(sofa.driver, "match 2 of 28");
    driver_tap(sofa.driver, 0, "x");
    assert_sees(sofa.driver, "Left, Pad 2");
    driver_unplug(sofa.driver, 1);
    assert_sees(sofa.driver, "Left, Cursor keys");
    driver_tap(sofa.driver, 0, "y");
    driver_choose(sofa.driver, 0, "yes");
    driver_choose(sofa.driver, 0, "tournament");
    assert_scene(sofa.driver, "tournament entries");
    sofa_end(&sofa);
}

TEST(the_players_and_the_tournament_of_version_1_open_whole)
{
    struct sofa sofa = sofa_start_with(0, "[volleyring]\nplayer1 = 1\nplayer2 = 3\n");
    sofa_restore(&sofa, "players-1.ini", "data/players.ini");
    sofa_restore(&sofa, "tournaments-1.ini", "data/tournaments.ini");
    sofa_restart(&sofa, 2);
    driver_choose(sofa.driver, 0, "volleyring");
    assert_sees(sofa.driver, "Ann\nPad 1\nLeft, as Nipper\n2 - 1 against Zoë #1");
    assert_sees(sofa.driver, "Y\nJump");
    driver_choose(sofa.driver, 0, "tournament");
    assert_sees(sofa.driver, "Knockout\nVolleyring, match 2 of 2");
    assert_sees(sofa.driver, "Zoë #1\n3\nBo\n5");
    play_next(&sofa);
    assert_sees(sofa.driver, "5");
    assert_int_equal(driver_services(sofa.driver)->notice_ticks, 0);
    sofa_end(&sofa);
}

/* Each has beaten the next by 5 - 4, and the release ranked them Ann, Bo, Cy. */
TEST(a_tie_that_version_1_had_declared_is_not_played_off)
{
    struct sofa sofa = sofa_start(1);
    struct driver *driver = sofa.driver;
    scratch_write(sofa.scratch, "data/tournaments.ini",
                  "[file]\nversion = 1\n[pong]\nformat = all-play-all\nentrants = 3\nplayed = 3\n"
                  "entrant1_name = Ann\nentrant1_player = 0\n"
                  "entrant2_name = Bo\nentrant2_player = 0\n"
                  "entrant3_name = Cy\nentrant3_player = 0\n"
                  "match1_winner = 2\nmatch1_score1 = 4\nmatch1_score2 = 5\n"
                  "match2_winner = 2\nmatch2_score1 = 4\nmatch2_score2 = 5\n"
                  "match3_winner = 2\nmatch3_score1 = 4\nmatch3_score2 = 5\n");
    driver_choose(driver, 0, "pong");
    driver_choose(driver, 0, "tournament");
    assert_sees(driver, "Ann wins!");
    assert_shows(driver, "place2", "Bo");
    assert_shows(driver, "place3", "Cy");
    driver_run(driver, SCENE_TICK_RATE);
    driver_choose(driver, 0, "done");
    assert_int_equal(count_fame(&sofa), 1);
    sofa_end(&sofa);
}

TEST(the_tournaments_and_the_cup_of_version_2_open_whole)
{
    struct sofa sofa = sofa_start(0);
    sofa_restore(&sofa, "players-1.ini", "data/players.ini");
    sofa_restore(&sofa, "tournaments-2.ini", "data/tournaments.ini");
    sofa_restart(&sofa, 4);
    driver_choose(sofa.driver, 0, "cup");
    assert_sees(sofa.driver, "Round 4 of 6");
    assert_shows(sofa.driver, "table",
                 "1\nAnn\n+2\n14\n+8\n2\nZoë #1\n+2\n12\n+2\n3\nGuest 3\n-2\n7\n-8\n"
                 "4\nBo\nhas left\n9\n-3");
    driver_choose(sofa.driver, 0, "back");
    driver_choose(sofa.driver, 0, "volleyring");
    driver_choose(sofa.driver, 0, "tournament");
    assert_shows(sofa.driver, "bracket", "Cy and Di\n4");
    assert_shows(sofa.driver, "bracket", "Ed and Flo");
    assert_shows(sofa.driver, "next", "Final\nWind");
    const struct contest pong = contests_load(store_of(&sofa), game_find(&registry_games, "pong"));
    const struct schedule schedule = schedule_make(&pong);
    assert_true(pong.surprise);
    assert_int_equal(schedule.matches[schedule.next].stage, SCHEDULE_PLAY_OFF);
    assert_int_equal(driver_services(sofa.driver)->notice_ticks, 0);
    sofa_end(&sofa);
}

static int wins_in_all(const struct sofa *sofa)
{
    int wins = 0;
    for (int pair = 0; pair < 3 * 3; pair++) {
        wins += players_wins(store_of(sofa), "pong", 1 + pair / 3, 1 + pair % 3);
    }
    return wins;
}

TEST(undoing_takes_back_the_result_the_win_and_the_place_in_the_hall)
{
    struct sofa sofa = enter("pong", 3);
    driver_choose(sofa.driver, 0, "begin");
    assert_false(driver_has(sofa.driver, "undo"));
    for (int pair = 0; pair < 3 * 3; pair++) {
        const struct replay_file earlier = replay_file_make("pong", pair);
        fame_set_last_win(store_of(&sofa), "pong", 1 + pair / 3, 1 + pair % 3, &earlier);
    }
    play_matches(&sofa, 2);
    assert_int_equal(wins_in_all(&sofa), 2);
    assert_int_equal(count_fame(&sofa), 1);
    for (int left = 1; left >= 0; left--) {
        driver_choose(sofa.driver, 0, "undo");
        assert_sees(sofa.driver, " won 3 - ");
        driver_choose(sofa.driver, 0, "yes");
        assert_sees(sofa.driver, left == 1 ? "match 2 of 2" : "match 1 of 2");
        assert_int_equal(wins_in_all(&sofa), left);
        assert_int_equal(count_fame(&sofa), 0);
    }
    for (int pair = 0; pair < 3 * 3; pair++) {
        assert_string_equal(fame_last_win(store_of(&sofa), "pong", 1 + pair / 3, 1 + pair % 3).name,
                            replay_file_make("pong", pair).name);
    }
    play_matches(&sofa, 2);
    driver_run(sofa.driver, SCENE_TICK_RATE);
    driver_tap(sofa.driver, 0, "a");
    assert_int_equal(count_fame(&sofa), 1);
    assert_int_equal(sofa_replay_count(&sofa), 4);
    sofa_end(&sofa);
}

TEST(among_those_who_share_one_arrives_and_a_finalist_leaves_and_that_is_undone)
{
    struct sofa sofa = enter("pong", 3);
    struct driver *driver = sofa.driver;
    const struct game *pong = game_find(&registry_games, "pong");
    driver_choose(driver, 0, "begin");
    play_matches(&sofa, 1);
    driver_choose(driver, 1, "people");
    driver_choose(driver, 0, "share");
    driver_choose(driver, 0, "new");
    driver_type(driver, "Dot\n");
    driver_tap(driver, 0, "b");
    driver_choose(driver, 0, "done");
    assert_sees(driver, "match 2 of 4");
    assert_shows(driver, "side2", "Dot");
    assert_int_equal(contests_load(store_of(&sofa), pong).person_count, 4);
    play_matches(&sofa, 2);

    const struct contest contest = contests_load(store_of(&sofa), pong);
    const struct schedule schedule = schedule_make(&contest);
    const int finalist = contest_nth(schedule.matches[schedule.next].people[0], 0);
    char id[32];
    snprintf(id, sizeof id, "player%d", contest.people[finalist].who.player);
    driver_choose(driver, 0, "people");
    driver_choose(driver, 0, "share");
    driver_choose(driver, 0, "new");
    driver_type(driver, "Eve\n");
    assert_sees(driver, "too late for Eve");
    driver_choose(driver, 0, id);
    driver_choose(driver, 0, "yes");
    driver_tap(driver, 0, "b");
    driver_choose(driver, 0, "done");
    assert_shows(driver, "place2", contest.people[finalist].name.text);
    assert_int_equal(count_fame(&sofa), 1);

    driver_choose(driver, 0, "undo");
    driver_choose(driver, 0, "yes");
    assert_sees(driver, "match 4 of 4");
    assert_int_equal(count_fame(&sofa), 0);
    sofa_end(&sofa);
}

TEST(pairs_with_controls_for_two_take_turns_beside_the_computer)
{
    struct sofa sofa = sofa_start_with(0, "[volleyring]\npoints = 3\n");
    struct driver *driver = sofa.driver;
    driver_choose(driver, DRIVER_KEYS, "volleyring");
    driver_choose(driver, DRIVER_KEYS, "tournament");
    for (int i = 0; i < 4; i++) {
        driver_choose(driver, DRIVER_KEYS, "new");
        driver_type(driver, names[i]);
        driver_type(driver, "\n");
    }
    driver_step(driver, DRIVER_KEYS, "pairs", 1);
    driver_choose(driver, DRIVER_KEYS, "winner-stays");
    driver_choose(driver, DRIVER_KEYS, "begin");
    for (int turn = 0; turn < 2; turn++) {
        assert_sees(driver, "Easy computer");
        driver_key(driver, "Return");
        sofa_await_results(&sofa);
        struct playback *match = sofa_last_match(&sofa);
        const struct recording_labels *labels = &match->recording.labels;
        const bool first = strcmp(labels->names[0], names[turn]) == 0;
        assert_string_equal(labels->names[!first], names[turn]);
        assert_string_equal(labels->names[first], names[2 + turn]);
        assert_int_equal(match->recording.players[2], SIM_EASY);
        playback_free(match);
        driver_choose(driver, DRIVER_KEYS, "continue");
    }
    sofa_end(&sofa);
}

TEST(a_tournament_keeps_the_variants_that_it_began_with_or_its_surprises)
{
    static const char *const settings[] = {"[pong]\npoints = 3\nbricks = on\n",
                                           "[pong]\npoints = 3\nsurprise = on\n"};
    for (size_t surprise = 0; surprise < COUNT_OF(settings); surprise++) {
        struct sofa sofa = enter("pong", 3);
        scratch_write(sofa.scratch, "data/settings.ini", settings[surprise]);
        store_refresh(store_of(&sofa));
        driver_choose(sofa.driver, 0, "settings");
        driver_tap(sofa.driver, 0, "b");
        driver_choose(sofa.driver, 0, "begin");
        scratch_write(sofa.scratch, "data/settings.ini", "");
        struct variants_text played[2];
        for (int i = 0; i < 2; i++) {
            play_matches(&sofa, 1);
            struct playback *match = sofa_last_match(&sofa);
            played[i] = variants_write(match->sim, &match->recording.setup);
            assert_contains(played[i].text, surprise ? "=" : "bricks=on");
            playback_free(match);
        }
        assert_int_equal(strcmp(played[0].text, played[1].text) != 0, surprise);
        sofa_end(&sofa);
    }
}

TEST(a_damaged_tournament_is_put_by_with_its_cause)
{
    static const struct {
        const char *lines;
        const char *cause;
    } cases[] = {
        {"format = swiss\n", "format on line 25 is wrong"},
        {"entrants = 13\n", "entrants on line 25 is wrong"},
        {"entrants = 4\n", "entrant4_name is missing"},
        {"entrant2_player = 1\n", "entrant2_player on line 25 is wrong"},
        {"played = 3\n", "match2_winner is missing"},
        {"present = 1 4\n", "present on line 25 is wrong"},
        {"present = 2\nmatch1_present = 2\n", "played on line 21 is wrong"},
        {"entrant1_colour = puce\n", "entrant1_colour on line 25 is wrong"},
        {"match1_winner = 0\n", "match1_winner on line 25 is wrong"},
        {"option_head_start = 9\n", "a head start of 9"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sofa sofa = sofa_start(0);
        struct buffer text = {0};
        sofa_restore(&sofa, "tournaments-1.ini", "data/tournaments.ini");
        buffer_printf(&text, "%s%s", scratch_read(sofa.scratch, "data/tournaments.ini"),
                      cases[i].lines);
        scratch_write(sofa.scratch, "data/tournaments.ini", text.data);
        sofa_restart(&sofa, 1);
        driver_choose(sofa.driver, 0, "volleyring");
        driver_choose(sofa.driver, 0, "tournament");
        assert_scene(sofa.driver, "tournament entries");
        assert_contains(driver_services(sofa.driver)->notice, cases[i].cause);
        const char *put_by = scratch_read(sofa.scratch, "data/tournaments.ini.bad");
        assert_contains(put_by, cases[i].cause);
        assert_contains(put_by, strstr(text.data, "[volleyring]"));
        buffer_free(&text);
        sofa_end(&sofa);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_finish_a_knockout_that_was_killed_half_way),
        cmocka_unit_test(three_play_pong_against_everyone_and_then_with_the_winner_staying_on),
        cmocka_unit_test(a_match_that_is_quit_is_played_again_and_a_tournament_can_be_ended),
        cmocka_unit_test(the_players_and_the_tournament_of_version_1_open_whole),
        cmocka_unit_test(a_tie_that_version_1_had_declared_is_not_played_off),
        cmocka_unit_test(the_tournaments_and_the_cup_of_version_2_open_whole),
        cmocka_unit_test(undoing_takes_back_the_result_the_win_and_the_place_in_the_hall),
        cmocka_unit_test(
            among_those_who_share_one_arrives_and_a_finalist_leaves_and_that_is_undone),
        cmocka_unit_test(pairs_with_controls_for_two_take_turns_beside_the_computer),
        cmocka_unit_test(a_tournament_keeps_the_variants_that_it_began_with_or_its_surprises),
        cmocka_unit_test(a_damaged_tournament_is_put_by_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
