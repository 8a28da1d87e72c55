/* Tournaments, from the entries to the podium. */
#include "arcade/sofa.h"
#include "core/os/file.h"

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
    assert_scene(sofa->driver, "tournament board");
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
    driver_run(sofa.driver, SCENE_TICK_RATE);
    assert_scene(sofa.driver, "podium");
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
    assert_scene(sofa.driver, "podium");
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

TEST(a_damaged_tournament_is_put_by_with_its_cause)
{
    static const struct {
        const char *lines;
        const char *cause;
    } cases[] = {
        {"format = swiss\n", "format on line 25 is wrong"},
        {"entrants = 9\n", "entrants on line 25 is wrong"},
        {"entrants = 4\n", "entrant4_name is missing"},
        {"played = 3\n", "played on line 25 is wrong"},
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
        cmocka_unit_test(a_damaged_tournament_is_put_by_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
