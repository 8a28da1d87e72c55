/* The three formats of tournament. */
#include "core/shell/contest/tournament.h"
#include "core/shell/contests.h"
#include "support/testing.h"

#include <string.h>

static struct schedule_match next_of(const struct contest *contest)
{
    const struct schedule schedule = schedule_make(contest);
    assert_in_range(schedule.next, 0, schedule.match_count - 1);
    return schedule.matches[schedule.next];
}

static bool is_over(const struct contest *contest)
{
    return schedule_make(contest).next == SCHEDULE_NONE;
}

#define assert_next(contest, first, second) \
    assert_memory_equal(next_of(contest).sides, ((int[]){first, second}), 2 * sizeof(int))

static bool the_lower_wins(int first, int second)
{
    return first < second;
}

/* Up to any play-off. Every match is won 5-4, so that equal wins mean an equal difference too. */
static struct schedule play(struct contest *contest, bool (*beats)(int first, int second))
{
    while (!is_over(contest) && next_of(contest).stage != SCHEDULE_PLAY_OFF) {
        const struct schedule_match match = next_of(contest);
        contests_decide(contest, beats(match.sides[1], match.sides[0]), 4);
    }
    return schedule_make(contest);
}

static void check_order(const struct schedule *schedule, const char *entrants)
{
    assert_int_equal(schedule->standing_count, strlen(entrants));
    for (int row = 0; row < schedule->standing_count; row++) {
        assert_int_equal(schedule->standings[row].entrant, entrants[row] - '0');
    }
}

/* Each result must stay with the people who earned it, whoever comes and goes afterwards. */
static void play_with_comings_and_goings(struct contest *contest, struct rng *rng)
{
    int wins[CONTEST_MOST_PEOPLE] = {0};
    while (!is_over(contest)) {
        const struct schedule_match match = next_of(contest);
        const int winner = rng_range(rng, 0, 1);
        assert_int_equal(match.people[0] & match.people[1], 0);
        for (int side = 0; side < SIM_TEAMS; side++) {
            assert_in_range(contest_count(match.people[side]), 1, 1 + contest->pairs);
            assert_int_equal(match.people[side] & ~contest->present, 0);
        }
        wins[match.sides[winner]]++;
        contests_decide(contest, winner, rng_range(rng, 0, 4));
        assert_true(contest->result_count < CONTEST_MOST_MATCHES);
        while (!is_over(contest) && rng_chance(rng, 25)) {
            contests_stir(contest, rng);
        }
    }
    const struct schedule schedule = schedule_make(contest);
    assert_int_equal(schedule.played, contest->result_count);
    for (int i = 0; i < schedule.match_count; i++) {
        const struct schedule_match *match = &schedule.matches[i];
        if (match->state == SCHEDULE_PLAYED) {
            wins[match->sides[match->winner]]--;
        }
    }
    contest_group placed = 0;
    for (int row = 0; row < schedule.standing_count; row++) {
        assert_int_equal(wins[schedule.standings[row].entrant], 0);
        assert_int_equal(placed & schedule.standings[row].people, 0);
        placed |= schedule.standings[row].people;
    }
    assert_int_equal(schedule.standings[1].place, 2);
}

TEST(any_tournament_ends_with_one_winner_whoever_comes_and_goes)
{
    struct rng rng = rng_make(1, 0);
    for (int trial = 0; trial < 540; trial++) {
        struct contest contest = contests_make((enum contest_format)(trial % CONTEST_CUP),
                                               CONTEST_LEAST_PEOPLE + trial / CONTEST_CUP % 6);
        contest.pairs = rng_chance(&rng, 50);
        play_with_comings_and_goings(&contest, &rng);
    }
}

TEST(a_knockout_ranks_by_the_final_and_the_match_for_third_place)
{
    for (int people = 3; people <= CONTEST_MOST_PRESENT; people++) {
        struct contest contest = contests_make(CONTEST_KNOCKOUT, people);
        const int length = people > 3 ? people : 2;
        assert_int_equal(schedule_make(&contest).length, length);
        const struct schedule seeded = play(&contest, the_lower_wins);
        assert_int_equal(seeded.played, length);
        for (int row = 0; row < 3; row++) {
            assert_int_equal(seeded.standings[row].entrant, row);
        }
        contest.result_count--;
        contests_decide(&contest, 1, 0);
        assert_int_equal(schedule_make(&contest).standings[0].entrant, 1);
    }
}

TEST(when_all_play_all_each_two_meet_once_and_a_latecomer_meets_them_all)
{
    for (int people = 3; people < CONTEST_MOST_PRESENT; people++) {
        struct contest contest = contests_make(CONTEST_ALL_PLAY_ALL, people);
        assert_int_equal(schedule_make(&contest).length, people * (people - 1) / 2);
        contests_decide(&contest, next_of(&contest).sides[1] < next_of(&contest).sides[0], 4);
        const struct schedule_match announced = next_of(&contest);
        assert_int_equal(contests_arrive(&contest), people);
        assert_next(&contest, announced.sides[0], announced.sides[1]);

        const struct schedule schedule = play(&contest, the_lower_wins);
        assert_int_equal(schedule.played, (people + 1) * people / 2);
        for (int row = 0; row <= people; row++) {
            assert_int_equal(schedule.standings[row].won, people - row);
            assert_int_equal(schedule.standings[row].lost, row);
        }
    }
}

static bool beats_the_next(int first, int second)
{
    return (first + 1) % 3 == second;
}

/* All but the last two have three wins. Among those four, 2 and 3 have two, and 0 and 1 one. */
static bool beats_by_table(int first, int second)
{
    static const char *const beaten[] = {"245", "045", "134", "015", "35", "2"};
    return strchr(beaten[first], '0' + second) != NULL;
}

TEST(a_tie_for_first_is_played_off_from_the_foot_of_the_table)
{
    struct contest contest = contests_make(CONTEST_ALL_PLAY_ALL, 3);
    while (contest.result_count < 3) {
        /* Each beats the next, and entrant 2 does so by the most. */
        const struct schedule_match match = next_of(&contest);
        const int winner = beats_the_next(match.sides[1], match.sides[0]);
        contests_decide(&contest, winner, match.sides[winner] == 2 ? 0 : 4);
    }
    assert_int_equal(schedule_make(&contest).length, 5);
    assert_int_equal(next_of(&contest).stage, SCHEDULE_PLAY_OFF);
    assert_next(&contest, 0, 1);
    contests_decide(&contest, 0, 4);
    assert_int_equal(contests_arrive(&contest), -1);
    assert_next(&contest, 2, 0);
    contests_decide(&contest, 1, 4);
    const struct schedule schedule = schedule_make(&contest);
    assert_int_equal(schedule.next, SCHEDULE_NONE);
    check_order(&schedule, "021");
    assert_int_equal(schedule.standings[0].won, 1);
}

TEST(all_who_are_level_are_seeded_by_a_table_of_their_own)
{
    struct contest contest = contests_make(CONTEST_ALL_PLAY_ALL, 6);
    const struct schedule schedule = play(&contest, beats_by_table);
    assert_int_equal(schedule.length, 15 + 3);
    assert_next(&contest, 1, 0);
    contests_decide(&contest, 0, 0);
    assert_next(&contest, 3, 2);
}

static bool the_first_wins_and_the_rest_go_round(int first, int second)
{
    return first == 0 || (second != 0 && beats_the_next(first - 1, second - 1));
}

TEST(those_whom_nothing_parts_share_a_lower_place)
{
    struct contest contest = contests_make(CONTEST_ALL_PLAY_ALL, 4);
    const struct schedule schedule = play(&contest, the_first_wins_and_the_rest_go_round);
    assert_int_equal(schedule.next, SCHEDULE_NONE);
    for (int row = 0; row < 4; row++) {
        assert_int_equal(schedule.standings[row].place, row == 0 ? 1 : 2);
    }
}

TEST(a_winner_stays_on_a_latecomer_is_next_and_a_leaver_loses_their_turn)
{
    struct contest contest = contests_make(CONTEST_WINNER_STAYS, 4);
    assert_int_equal(schedule_make(&contest).length, 8);
    static const int expected[][3] = {{0, 1, 1}, {2, 1, 1}, {3, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_next(&contest, expected[i][0], expected[i][1]);
        contests_decide(&contest, expected[i][2], 0);
    }
    assert_int_equal(contests_arrive(&contest), 4);
    assert_int_equal(schedule_make(&contest).length, 10);
    assert_next(&contest, 3, 0);
    contests_decide(&contest, 0, 0);
    assert_next(&contest, 3, 4);
    contest_dismiss(&contest, 3);
    assert_next(&contest, 2, 4);
}

TEST(a_latecomer_to_a_knockout_takes_a_bye_while_one_is_unused)
{
    struct contest contest = contests_make(CONTEST_KNOCKOUT, 4);
    assert_next(&contest, 0, 3);
    contests_decide(&contest, 0, 0);
    assert_int_equal(contests_arrive(&contest), 4);
    assert_next(&contest, 2, 4);
    contests_decide(&contest, 1, 0);
    assert_next(&contest, 1, 4);
    contests_decide(&contest, 1, 0);
    assert_int_equal(contests_arrive(&contest), -1);
    assert_int_equal(contest.person_count, 5);
}

TEST(a_leaver_forfeits_and_can_come_back_until_that_has_been_built_on)
{
    struct contest contest = contests_make(CONTEST_KNOCKOUT, 5);
    contest_dismiss(&contest, 3);
    assert_next(&contest, 0, 4);
    contest.present |= contest_one(3);
    assert_next(&contest, 3, 4);
    contest_dismiss(&contest, 3);
    contests_decide(&contest, 1, 0);
    contest.present |= contest_one(3);
    assert_next(&contest, 1, 2);
    const struct schedule schedule = play(&contest, the_lower_wins);
    assert_int_equal(schedule.matches[1].state, SCHEDULE_FORFEITED);
    check_order(&schedule, "14023");
}

TEST(a_leaver_gives_a_win_to_all_whom_they_have_not_played)
{
    struct contest contest = contests_make(CONTEST_ALL_PLAY_ALL, 4);
    contest_dismiss(&contest, 0);
    const struct schedule schedule = play(&contest, the_lower_wins);
    assert_int_equal(schedule.played, 3);
    check_order(&schedule, "1230");
    assert_int_equal(schedule.standings[0].won, 3);
    assert_true(schedule.standings[3].gone && schedule.standings[3].lost == 3);
}

TEST(a_pair_plays_on_without_one_who_leaves_and_a_latecomer_fills_the_place)
{
    struct contest contest = contests_make(CONTEST_KNOCKOUT, 6);
    contest.pairs = true;
    assert_int_equal(next_of(&contest).people[0], contest_one(2) | contest_one(3));
    contest_dismiss(&contest, 3);
    assert_int_equal(next_of(&contest).people[0], contest_one(2));
    contests_decide(&contest, 0, 0);
    contest_dismiss(&contest, 5); /* Of the pair that is out. */
    assert_int_equal(contests_arrive(&contest), 6);
    assert_int_equal(next_of(&contest).people[1], contest_one(2) | contest_one(6));
    contest_dismiss(&contest, 0);
    contest_dismiss(&contest, 1);
    const struct schedule schedule = schedule_make(&contest);
    assert_int_equal(schedule.matches[TOURNAMENT_FINAL].state, SCHEDULE_FORFEITED);
    check_order(&schedule, "102");
    assert_int_equal(schedule.standings[2].people, contest_one(4) | contest_one(5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_tournament_ends_with_one_winner_whoever_comes_and_goes),
        cmocka_unit_test(a_knockout_ranks_by_the_final_and_the_match_for_third_place),
        cmocka_unit_test(when_all_play_all_each_two_meet_once_and_a_latecomer_meets_them_all),
        cmocka_unit_test(a_tie_for_first_is_played_off_from_the_foot_of_the_table),
        cmocka_unit_test(all_who_are_level_are_seeded_by_a_table_of_their_own),
        cmocka_unit_test(those_whom_nothing_parts_share_a_lower_place),
        cmocka_unit_test(a_winner_stays_on_a_latecomer_is_next_and_a_leaver_loses_their_turn),
        cmocka_unit_test(a_latecomer_to_a_knockout_takes_a_bye_while_one_is_unused),
        cmocka_unit_test(a_leaver_forfeits_and_can_come_back_until_that_has_been_built_on),
        cmocka_unit_test(a_leaver_gives_a_win_to_all_whom_they_have_not_played),
        cmocka_unit_test(a_pair_plays_on_without_one_who_leaves_and_a_latecomer_fills_the_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
