#include "fixture.h"

#include "core/os/clock.h"
#include "games/joust/engine/referee.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/tournament.h"
#include "support/testing.h"

enum { HOUSE_USED = 8 };

static struct tournament *house_tournament(size_t left_out)
{
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct roster house = house_hill(plan.rules);
    struct tournament *tournament =
        tournament_new(house.warriors, HOUSE_USED - left_out, &plan, RANKING_MARKOV);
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
    struct hill *hill = tournament_play(house_tournament(0), JOB_ALL_CORES);
    for (size_t pair = 0; pair < hill->count * hill->count; pair++) {
        const size_t left = pair / hill->count;
        const size_t right = pair % hill->count;
        if (left != right) {
            const struct joust_result stored = hill_result(hill, left, right);
            const struct joust_result played =
                referee_play(hill->warriors[left], hill->warriors[right], &hill->plan);
            assert_memory_equal(&stored, &played, sizeof stored);
        }
    }
    hill_free(hill);
}

TEST(any_number_of_threads_gives_the_same_hill)
{
    struct hill *alone = tournament_play(house_tournament(0), 1);
    for (int jobs = 2; jobs <= 64; jobs *= 2) {
        struct hill *shared = tournament_play(house_tournament(0), jobs);
        assert_same_hill(alone, shared);
        hill_free(shared);
    }
    hill_free(alone);
}

TEST(progress_only_rises_and_ends_at_the_total)
{
    struct tournament *tournament = house_tournament(0);
    struct job *job = job_spawn(tournament_step, tournament, 3);
    size_t played = 0;
    for (bool done = false; !done;) {
        done = job_join_within(job, 0);
        const struct job_progress now = job_progress(job);
        assert_in_range(now.done, played, now.total);
        played = now.done;
    }
    assert_int_equal(played, hill_pair_count(HOUSE_USED));
    job_free(job);
    hill_free(tournament_end(tournament));
}

TEST(a_challenge_plays_only_the_new_matches_and_outlives_its_hill)
{
    struct hill *whole = tournament_play(house_tournament(0), 2);
    struct hill *before = tournament_play(house_tournament(1), 2);
    struct tournament *challenge = tournament_new_challenge(before, whole->warriors[before->count]);
    hill_free(before);
    struct job *job = job_spawn(tournament_step, challenge, 2);
    assert_true(job_join(job));
    assert_int_equal(job_progress(job).total, HOUSE_USED - 1);
    job_free(job);
    struct hill *after = tournament_end(challenge);
    assert_same_hill(whole, after);
    hill_free(after);
    hill_free(whole);
}

TEST(hills_of_none_and_of_one_have_no_matches)
{
    struct hill *empty = tournament_play(house_tournament(8), 2);
    struct hill *lone = tournament_play(house_tournament(7), 2);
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
    struct tournament *tournament = tournament_new(crowd, CROWD, &plan, RANKING_MARKOV);
    struct job *job = job_spawn(tournament_step, tournament, 4);
    assert_false(job_join_within(job, 20 * CLOCK_MILLISECOND));
    job_free(job);
    assert_null(tournament_end(tournament));
    warrior_release(crowd[0]);
}

TEST(with_no_threads_a_long_match_takes_many_slices)
{
    const struct joust_plan plan = joust_plan_all_lengths(joust_rules_get(JOUST_CLASSIC));
    struct warrior *pair[] = {fixture_warrior(JOUST_CLASSIC, "(>)*100((>+<)*997>>+<<)*-1"),
                              fixture_warrior(JOUST_CLASSIC, "(>)*100((>-<)*991>>+<<)*-1")};
    struct tournament *tournament = tournament_new(pair, 2, &plan, RANKING_MARKOV);
    job_use_threads(false);
    struct job *job = job_spawn(tournament_step, tournament, JOB_ALL_CORES);
    job_use_threads(true);
    int slices = 0;
    while (job_pump(0)) {
        slices += job_progress(job).done == 0;
    }
    assert_true(slices > 10);
    job_free(job);
    struct hill *hill = tournament_end(tournament);
    const struct joust_result expected = referee_play(pair[0], pair[1], &plan);
    assert_memory_equal(hill->results, &expected, sizeof expected);
    hill_free(hill);
    warrior_release(pair[0]);
    warrior_release(pair[1]);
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
        cmocka_unit_test(with_no_threads_a_long_match_takes_many_slices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
