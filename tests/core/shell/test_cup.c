/* Who plays in the cup, under what rules, and how it is scored. */
#include "core/shell/contest/cup.h"
#include "core/shell/contests.h"
#include "core/sim/variants.h"
#include "games/registry.h"
#include "support/testing.h"

#include <string.h>

enum { SEEDS = 8 };

struct tally {
    int matches[CONTEST_MOST_PEOPLE];
    int doubles[CONTEST_MOST_PEOPLE];
    int second_game[CONTEST_MOST_PEOPLE];
    contest_group partners[CONTEST_MOST_PEOPLE];
};

/* Of the matches from `first` up to `end`, less the bout. */
static struct tally count(const struct contest *contest, int first, int end)
{
    struct tally tally = {0};
    for (int i = first; i < end; i++) {
        const contest_group *sides = contest->results[i].sides;
        for (int person = 0; person < contest->person_count && i != CUP_BOUT; person++) {
            const contest_group own = sides[contest_has(sides[1], person)];
            if (contest_has(own, person)) {
                tally.matches[person]++;
                tally.doubles[person] += contest_count(own) > 1;
                tally.second_game[person] +=
                    cup_game(&registry_games, i) != cup_game(&registry_games, 0);
                tally.partners[person] |= own & ~contest_one(person);
            }
        }
    }
    return tally;
}

static struct contest play(int people, uint32_t seed, int percent_stirred)
{
    struct rng rng = rng_make(seed, 0);
    struct contest contest = contests_make(CONTEST_CUP, people);
    contest.seed = seed;
    while (contest.result_count < CUP_LENGTH) {
        while (rng_chance(&rng, percent_stirred)) {
            contests_stir(&contest, &rng);
        }
        contests_decide(&contest, rng_range(&rng, 0, 1), rng_range(&rng, 0, 4));
        const struct contest_result *result = &contest.results[contest.result_count - 1];
        assert_int_equal(result->sides[0] & result->sides[1], 0);
        assert_int_equal((result->sides[0] | result->sides[1]) & ~contest.present, 0);
    }
    assert_int_equal(schedule_make(&contest).next, SCHEDULE_NONE);
    return contest;
}

TEST(all_play_exactly_as_often_in_both_games_alone_and_with_changing_partners)
{
    static const int each[] = {[3] = 9, 9, 8, 6, 6, 5};
    for (int people = CONTEST_LEAST_PEOPLE; people <= CONTEST_MOST_PRESENT; people++) {
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            const struct contest contest = play(people, seed, 0);
            const struct tally tally = count(&contest, 0, CUP_FINAL);
            for (int person = 0; person < people; person++) {
                const int matches = tally.matches[person];
                const int doubles = tally.doubles[person];
                assert_int_equal(matches, each[people]);
                assert_in_range(tally.second_game[person], matches / 2 - 1, (matches + 1) / 2 + 1);
                assert_in_range(doubles, 2, matches);
                assert_in_range(contest_count(tally.partners[person]),
                                int_max(2, int_min(doubles, people - 1) - 1), doubles);
            }
        }
    }
}

/* Over any stretch for which two are both there, from the start or from one's arrival. */
TEST(nobody_falls_behind_whoever_comes_and_goes)
{
    for (int trial = 0; trial < 6 * SEEDS; trial++) {
        const struct contest contest = play(CONTEST_LEAST_PEOPLE + trial % 6, (uint32_t)trial, 25);
        for (int first = 0; first < CUP_FINAL; first++) {
            contest_group there = contest.results[first].present;
            for (int end = first + 1; end <= CUP_FINAL; end++) {
                there &= contest.results[end - 1].present;
                const struct tally tally = count(&contest, first, end);
                int fewest = CUP_LENGTH;
                int most = 0;
                for (int i = 0; i < contest_count(there); i++) {
                    fewest = int_min(fewest, tally.matches[contest_nth(there, i)]);
                    most = int_max(most, tally.matches[contest_nth(there, i)]);
                }
                assert_true(most - fewest <= (first == 0 ? 1 : 2));
            }
        }
    }
}

/* Over every way in which the first matches can go, everyone's mean is the same, played or not. */
TEST(a_match_fewer_is_neither_a_loss_nor_a_gain)
{
    enum { MATCHES = 4, WAYS = 1 << MATCHES };
    int sums[CONTEST_MOST_PEOPLE] = {0};
    struct contest contest;
    for (int way = 0; way < WAYS; way++) {
        contest = contests_make(CONTEST_CUP, 5);
        for (int i = 0; i < MATCHES; i++) {
            if (i == MATCHES - 1) {
                contests_arrive(&contest);
            }
            contests_decide(&contest, way >> i & 1, 0);
        }
        const struct schedule schedule = schedule_make(&contest);
        for (int row = 0; row < schedule.standing_count; row++) {
            sums[schedule.standings[row].entrant] += schedule.standings[row].points;
        }
    }
    const struct tally tally = count(&contest, 0, MATCHES);
    assert_true(tally.matches[5] < tally.matches[0]);
    for (int person = 0; person < 6; person++) {
        assert_int_equal(sums[person], WAYS * CUP_STARTING_POINTS);
    }
}

TEST(the_best_two_who_are_there_play_the_final_which_decides)
{
    struct contest contest = play(6, 1, 0);
    contest.result_count = CUP_FINAL;
    const struct schedule before = schedule_make(&contest);
    assert_true(before.standings[1].points >= before.standings[2].points);
    contest_dismiss(&contest, before.standings[0].entrant);
    contests_decide(&contest, 1, 0);
    const struct schedule after = schedule_make(&contest);
    assert_int_equal(after.standings[0].entrant, before.standings[2].entrant);
    assert_int_equal(after.standings[1].entrant, before.standings[1].entrant);
    assert_int_equal(after.standings[5].entrant, before.standings[0].entrant);
    assert_int_equal(after.standings[0].points, before.standings[2].points);
}

TEST(with_controls_for_two_it_is_all_singles)
{
    struct contest contest = contests_make(CONTEST_CUP, 6);
    contest.at_once = 2;
    while (contest.result_count < CUP_FINAL) {
        contests_decide(&contest, 0, 0);
    }
    const struct tally tally = count(&contest, 0, CUP_FINAL);
    for (int person = 0; person < 6; person++) {
        assert_int_equal(tally.matches[person], 4);
        assert_int_equal(tally.doubles[person], 0);
    }
}

TEST(matches_are_longer_for_the_quick_and_shorter_and_fewer_for_the_slow)
{
    static const struct {
        int seconds_a_point;
        const char *points;
    } cases[] = {{4, "44477707777779"}, {15, "44444404444445"}, {30, "444333033335"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct contest contest = contests_make(CONTEST_CUP, 4);
        char played[CUP_LENGTH + 1] = "";
        for (int match; (match = schedule_make(&contest).next) != SCHEDULE_NONE;) {
            const int points = match != CUP_BOUT ? cup_points_to_win(&contest, match) : 0;
            struct contest_result *result = &contest.results[contest.result_count];
            played[contest.result_count] = (char)('0' + points);
            contests_decide(&contest, 0, 0);
            result->score[0] = points;
            result->seconds = points * cases[i].seconds_a_point;
        }
        assert_string_equal(played, cases[i].points);
    }
}

/* Stored cups depend on the figure. */
TEST(a_cup_loses_two_matches_from_400_seconds)
{
    struct contest contest = play(5, 1, 0);
    contest.result_count = CUP_BOUT;
    contest.results[0].seconds = 399;
    assert_int_equal(schedule_make(&contest).length, CUP_LENGTH);
    contest.results[CUP_BOUT - 1].seconds = 1;
    assert_int_equal(schedule_make(&contest).length, CUP_LENGTH - 2);
}

/* Up to the final, with that person winning or losing all theirs, and the rest by lot. */
static struct schedule play_on(struct contest *contest, int person, bool wins, struct rng *rng)
{
    while (contest->result_count < CUP_FINAL) {
        const struct contest_result next = contests_result(contest, 0, 0);
        const int winner = contest_has(next.sides[0] | next.sides[1], person)
                               ? contest_has(next.sides[wins], person)
                               : rng_range(rng, 0, 1);
        contests_decide(contest, winner, rng_range(rng, 0, 4));
    }
    return schedule_make(contest);
}

TEST(the_last_at_the_bout_who_then_wins_everything_mostly_reaches_the_final)
{
    enum { CUPS = 48 };
    int finals = 0;
    for (uint32_t seed = 0; seed < CUPS; seed++) {
        const int people = CONTEST_LEAST_PEOPLE + (int)seed % 6;
        struct rng rng = rng_make(seed, 1);
        struct contest contest = play(people, seed, 0);
        contest.result_count = CUP_BOUT;
        const int last = schedule_make(&contest).standings[people - 1].entrant;
        const struct schedule schedule = play_on(&contest, last, true, &rng);
        finals += schedule.standings[0].entrant == last || schedule.standings[1].entrant == last;
    }
    assert_in_range(finals, CUPS * 9 / 10, CUPS);
}

TEST(nobody_goes_below_nothing)
{
    struct rng rng = rng_make(1, 1);
    struct contest contest = contests_make(CONTEST_CUP, 4);
    const struct schedule schedule = play_on(&contest, 0, false, &rng);
    assert_int_equal(schedule.standings[3].lost, 10);
    assert_int_equal(schedule.standings[3].points, 0);
}

TEST(each_match_has_sound_variants_unlike_the_last_and_the_final_has_none)
{
    for (uint32_t trial = 0; trial < 2 * SEEDS; trial++) {
        const struct contest contest = {.seed = trial};
        struct variants_text last = {""};
        for (int match = 0; match < CUP_LENGTH; match += match + 1 == CUP_BOUT ? 2 : 1) {
            struct match_plan plan = {.game = cup_game(&registry_games, match)};
            const struct sim *sim = plan.game->action->sim;
            struct error error;
            plan.setup.seat_count = trial % 2 == 0 ? SIM_TEAMS : SIM_MAX_SEATS;
            cup_set_rules(&plan, &contest, match);
            assert_true(sim_check_setup(sim, &plan.setup, &error));
            const struct variants_text variants = variants_write(sim, &plan.setup);
            assert_int_equal(variants.text[0] == '\0', match == CUP_FINAL);
            assert_string_not_equal(variants.text, last.text);
            last = variants;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_play_exactly_as_often_in_both_games_alone_and_with_changing_partners),
        cmocka_unit_test(nobody_falls_behind_whoever_comes_and_goes),
        cmocka_unit_test(a_match_fewer_is_neither_a_loss_nor_a_gain),
        cmocka_unit_test(the_best_two_who_are_there_play_the_final_which_decides),
        cmocka_unit_test(with_controls_for_two_it_is_all_singles),
        cmocka_unit_test(matches_are_longer_for_the_quick_and_shorter_and_fewer_for_the_slow),
        cmocka_unit_test(the_last_at_the_bout_who_then_wins_everything_mostly_reaches_the_final),
        cmocka_unit_test(a_cup_loses_two_matches_from_400_seconds),
        cmocka_unit_test(nobody_goes_below_nothing),
        cmocka_unit_test(each_match_has_sound_variants_unlike_the_last_and_the_final_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
