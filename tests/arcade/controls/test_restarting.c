/* Pong's R asks whenever there is a score to lose. */
#include "arcade/sofa.h"

#include <string.h>

#define VERSUS "[pong]\nseat1 = cursor keys\nseat2 = second keys\n"

enum { LONGEST_POINT = 120 * SCENE_TICK_RATE };

static struct sofa start_pong(const char *settings, const char *row)
{
    struct sofa sofa = sofa_start_with(0, settings);
    driver_choose(sofa.driver, DRIVER_KEYS, "pong");
    driver_choose(sofa.driver, DRIVER_KEYS, row);
    return sofa;
}

static void run_while(const struct sofa *sofa, const char *text)
{
    assert_sees(sofa->driver, text);
    for (int ticks = 0; strstr(driver_text(sofa->driver), text) != NULL; ticks += 10) {
        assert_true(ticks < LONGEST_POINT);
        driver_run(sofa->driver, 10);
    }
}

/* Neither a second R nor a slip on to Enter loses the match. */
static void assert_r_asks(const struct sofa *sofa)
{
    const size_t replays = sofa_replay_count(sofa);
    driver_key(sofa->driver, "R R");
    assert_sees(sofa->driver, "Restart the match?");
    driver_key(sofa->driver, "Return");
    assert_scene(sofa->driver, "play");
    driver_key(sofa->driver, "Escape R");
    assert_sees(sofa->driver, "Restart the match?");
    assert_int_equal(sofa_replay_count(sofa), replays);
    driver_choose(sofa->driver, DRIVER_KEYS, "yes");
    assert_scene(sofa->driver, "play");
    assert_int_equal(sofa_replay_count(sofa), replays + 1);
}

static void assert_r_restarts(const struct sofa *sofa)
{
    const size_t replays = sofa_replay_count(sofa);
    driver_key(sofa->driver, "R");
    assert_scene(sofa->driver, "play");
    assert_int_equal(sofa_replay_count(sofa), replays + 1);
}

TEST(r_asks_once_a_point_is_won_whatever_the_head_start_and_the_sets)
{
    static const struct {
        const char *settings;
        const char *row;
        const char *first_score;
    } cases[] = {
        {VERSUS, "start", "score: 0 - 0"},
        {VERSUS "head_start = 2\n", "start", "score: 2 - 0"},
        {VERSUS "sets = 3\n", "start", "score: 0 - 0"},
        {"", "shortcut", "score: 0 - 0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sofa sofa = start_pong(cases[i].settings, cases[i].row);
        driver_run(sofa.driver, SCENE_TICK_RATE);
        assert_r_restarts(&sofa);
        run_while(&sofa, cases[i].first_score);
        assert_r_asks(&sofa);
        sofa_end(&sofa);
    }
}

TEST(r_restarts_a_solo_game_at_once)
{
    struct sofa sofa = start_pong("[pong]\nseat1 = hard\nseat2 = hard\n", "start");
    driver_run(sofa.driver, 10 * SCENE_TICK_RATE);
    assert_scene(sofa.driver, "play");
    assert_r_restarts(&sofa);
    sofa_end(&sofa);
}

TEST(r_asks_in_a_tournament_and_does_nothing_at_its_results)
{
    struct sofa sofa = sofa_start_with(0, VERSUS);
    scratch_write(sofa.scratch, "data/tournaments.ini",
                  "[file]\nversion = 1\n[pong]\nformat = knockout\noption_points = 3\n"
                  "entrants = 3\nplayed = 0\nentrant1_name = A\nentrant1_player = 1\n"
                  "entrant2_name = B\nentrant2_player = 2\n"
                  "entrant3_name = C\nentrant3_player = 3\n");
    sofa_restart(&sofa, 0);
    driver_choose(sofa.driver, DRIVER_KEYS, "pong");
    driver_choose(sofa.driver, DRIVER_KEYS, "tournament");
    driver_key(sofa.driver, "Return");
    run_while(&sofa, "score: 0 - 0");
    assert_r_asks(&sofa);
    sofa_await_results(&sofa);
    driver_key(sofa.driver, "R");
    driver_choose(sofa.driver, DRIVER_KEYS, "continue");
    assert_sees(sofa.driver, "match 2 of");
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(r_asks_once_a_point_is_won_whatever_the_head_start_and_the_sets),
        cmocka_unit_test(r_restarts_a_solo_game_at_once),
        cmocka_unit_test(r_asks_in_a_tournament_and_does_nothing_at_its_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
