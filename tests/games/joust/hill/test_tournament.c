#include "fixture.h"

#include "games/joust/engine/referee.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/tournament.h"
#include "support/testing.h"

static struct tournament *start_house(size_t left_out, int jobs)
{
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct roster house = house_hill(plan.rules);
    struct tournament *tournament =
        tournament_start(house.warriors, house.count - left_out, &plan, RANKING_MARKOV, jobs);
    roster_free(&house);
    return tournament;
}

static void assert_same_hill(const struct hill *a, const struct hill *b)
{
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->results, b->results, hill_pair_count(a->count) * sizeof *a->results);
    for (size_t i = 0; i < a->count; i++) {
        assert_int_equal(a->standings[i].warrior, b->standings[i].warrior);
        assert_true(a->standings[i].score == b->standings[i].score);
    }
}

TEST(every_pair_has_the_referees_result_from_either_end)
{
    struct hill *hill = tournament_finish(start_house(0, TOURNAMENT_ALL_CORES));
    for (size_t pair = 0; pair < hill->count * hill->count; pair++) {
        const size_t left = pair / hill->count;
        const size_t right = pair % hill->count;
        if (left != right) {
            const struct joust_result stored = hill_result(hill, left, right);
            const struct joust_result played =
                referee_match(hill->warriors[left], hill->warriors[right], &hill->plan, NULL);
            assert_memory_equal(&stored, &played, sizeof stored);
        }
    }
    hill_free(hill);
}

TEST(any_number_of_threads_gives_the_same_hill)
{
    struct hill *alone = tournament_finish(start_house(0, 1));
    for (int jobs = 2; jobs <= 64; jobs *= 2) {
        struct hill *shared = tournament_finish(start_house(0, jobs));
        assert_same_hill(alone, shared);
        hill_free(shared);
    }
    hill_free(alone);
}

TEST(progress_only_rises_and_ends_at_the_total)
{
    struct tournament *tournament = start_house(0, 3);
    struct tournament_progress last = {0};
    while (!last.done) {
        const struct tournament_progress now = tournament_progress(tournament);
        assert_in_range(now.played, last.played, now.total);
        last = now;
    }
    assert_int_equal(last.played, 8 * 7 / 2);
    hill_free(tournament_finish(tournament));
}

TEST(a_challenge_plays_only_the_new_matches_and_outlives_its_hill)
{
    struct hill *whole = tournament_finish(start_house(0, 2));
    struct hill *before = tournament_finish(start_house(1, 2));
    struct tournament *challenge = tournament_challenge(before, whole->warriors[before->count], 2);
    assert_int_equal(tournament_progress(challenge).total, before->count);
    hill_free(before);
    struct hill *after = tournament_finish(challenge);
    assert_same_hill(whole, after);
    hill_free(after);
    hill_free(whole);
}

TEST(hills_of_none_and_of_one_have_no_matches)
{
    struct hill *empty = tournament_finish(start_house(8, 2));
    struct hill *lone = tournament_finish(start_house(7, 2));
    assert_int_equal(empty->count, 0);
    assert_true(hill_standing(lone, 0)->rank == 1 && hill_standing(lone, 0)->score == 1000);
    hill_free(empty);
    hill_free(lone);
}

TEST(a_cancelled_tournament_stops_early_and_gives_no_hill)
{
    /* Half a million long matches: far more than could be played before the cancel. */
    enum { CROWD = 1000 };
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_CLASSIC), 0);
    struct warrior *crowd[CROWD] = {fixture_warrior(JOUST_CLASSIC, "((>+<)*997>>+<<)*-1")};
    for (size_t i = 1; i < CROWD; i++) {
        crowd[i] = crowd[0];
    }
    struct tournament *tournament = tournament_start(crowd, CROWD, &plan, RANKING_MARKOV, 4);
    tournament_cancel(tournament);
    while (!tournament_progress(tournament).done) {
    }
    assert_true(tournament_progress(tournament).played < tournament_progress(tournament).total);
    assert_null(tournament_finish(tournament));

    /* And without waiting for it to say that it is done. */
    tournament = tournament_start(crowd, CROWD, &plan, RANKING_MARKOV, 4);
    tournament_cancel(tournament);
    assert_null(tournament_finish(tournament));
    warrior_release(crowd[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_has_the_referees_result_from_either_end),
        cmocka_unit_test(any_number_of_threads_gives_the_same_hill),
        cmocka_unit_test(progress_only_rises_and_ends_at_the_total),
        cmocka_unit_test(a_challenge_plays_only_the_new_matches_and_outlives_its_hill),
        cmocka_unit_test(hills_of_none_and_of_one_have_no_matches),
        cmocka_unit_test(a_cancelled_tournament_stops_early_and_gives_no_hill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
