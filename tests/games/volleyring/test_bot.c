#include "core/sim/match.h"
#include "games/volleyring/rules/rules.h"
#include "games/volleyring/tally.h"
#include "support/testing.h"

enum { MATCHES = 200, NEWCOMER_MATCHES = 40 };

static struct tally play(enum sim_player first, enum sim_player second, int matches)
{
    const struct tally tally = tally_matches(first, second, matches);
    assert_int_equal(tally.sides[0].wins + tally.sides[1].wins, matches);
    return tally;
}

static struct tally play_evenly(enum sim_player level)
{
    const struct tally tally = play(level, level, MATCHES);
    assert_in_range(tally.sides[0].wins, MATCHES * 40 / 100, MATCHES * 60 / 100);
    assert_true(tally.sides[0].twitches < 2 * MATCHES);
    assert_int_equal(tally.dropped_serves, 0);
    return tally;
}

TEST(normal_beats_easy)
{
    assert_true(play(SIM_NORMAL, SIM_EASY, MATCHES).sides[0].wins >= MATCHES * 80 / 100);
}

TEST(hard_beats_normal)
{
    assert_true(play(SIM_HARD, SIM_NORMAL, MATCHES).sides[0].wins >= MATCHES * 80 / 100);
}

TEST(easy_splits_evenly_with_itself)
{
    play_evenly(SIM_EASY);
}

TEST(normal_splits_evenly_with_itself_in_real_rallies)
{
    const struct tally tally = play_evenly(SIM_NORMAL);
    assert_true(tally.crossings >= 3 * tally.points);
}

TEST(hard_splits_evenly_with_itself_and_sets_and_spikes)
{
    const struct tally tally = play_evenly(SIM_HARD);
    assert_true(tally.sides[0].shots[VOLLEY_SET] >= 10 * MATCHES);
    assert_true(tally.sides[0].shots[VOLLEY_SPIKE] >= 10 * MATCHES);
}

TEST(a_newcomer_returns_most_of_easys_serves_and_mostly_wins)
{
    const struct tally_side newcomer = play(SIM_PERSON, SIM_EASY, NEWCOMER_MATCHES).sides[0];
    assert_true(2 * newcomer.serves_returned > newcomer.serves_faced);
    assert_true(2 * newcomer.wins > NEWCOMER_MATCHES);
}

TEST(a_newcomer_loses_to_hard_but_takes_points)
{
    const struct tally_side newcomer = play(SIM_PERSON, SIM_HARD, NEWCOMER_MATCHES).sides[0];
    assert_true(4 * newcomer.wins < NEWCOMER_MATCHES);
    assert_true(newcomer.points >= 3 * NEWCOMER_MATCHES);
}

TEST(the_computer_can_take_a_seat_at_any_tick)
{
    const struct sim_setup setup = sim_default_setup(&volley_sim, 0);
    struct match *past = match_new(&volley_sim, &setup, (enum sim_player[]){SIM_EASY, SIM_EASY});
    match_run(past, 1000);
    for (uint32_t tick = 0; tick < past->recording.ticks; tick += 37) {
        struct match *match = match_resume(&volley_sim, &past->recording, tick,
                                           (enum sim_player[]){SIM_HARD, SIM_IDLE});
        match_run(match, 20000);
        assert_int_equal(volley_sim.outcome(match->state).winner, 1);
        match_free(match);
    }
    match_free(past);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normal_beats_easy),
        cmocka_unit_test(hard_beats_normal),
        cmocka_unit_test(easy_splits_evenly_with_itself),
        cmocka_unit_test(normal_splits_evenly_with_itself_in_real_rallies),
        cmocka_unit_test(hard_splits_evenly_with_itself_and_sets_and_spikes),
        cmocka_unit_test(a_newcomer_returns_most_of_easys_serves_and_mostly_wins),
        cmocka_unit_test(a_newcomer_loses_to_hard_but_takes_points),
        cmocka_unit_test(the_computer_can_take_a_seat_at_any_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
