#include "core/base/rng.h"
#include "core/shell/tournament/schedule.h"
#include "support/testing.h"

#include <string.h>

/* Plays a whole tournament. The lower entrant wins, or either by chance if there is a generator. */
static struct schedule play(enum schedule_format format, int entrants, struct rng *rng)
{
    struct schedule_result results[SCHEDULE_MOST_MATCHES];
    struct schedule schedule = schedule_make(format, entrants, NULL, 0);
    const int length = schedule.length;
    for (int played = 0; played < length; played++) {
        assert_in_range(schedule.next, 0, schedule.match_count - 1);
        const int *sides = schedule.matches[schedule.next].sides;
        assert_in_range(sides[0], 0, entrants - 1);
        assert_in_range(sides[1], 0, entrants - 1);
        assert_int_not_equal(sides[0], sides[1]);
        const int winner = rng != NULL ? rng_range(rng, 0, 1) : sides[1] < sides[0];
        results[played] = (struct schedule_result){winner, {3 - winner, 2 + winner}};
        schedule = schedule_make(format, entrants, results, played + 1);
        assert_int_equal(schedule.length, length);
    }
    assert_int_equal(schedule.next, -1);
    return schedule;
}

TEST(everyone_plays_and_stands_once_in_any_tournament)
{
    struct rng rng = rng_make(1, 0);
    for (int trial = 0; trial < 900; trial++) {
        const int entrants = SCHEDULE_LEAST_ENTRANTS + trial / SCHEDULE_FORMATS % 6;
        const struct schedule schedule =
            play((enum schedule_format)(trial % SCHEDULE_FORMATS), entrants, &rng);
        unsigned placed = 0;
        int wins = 0;
        for (int place = 0; place < entrants; place++) {
            const struct schedule_standing *standing = &schedule.standings[place];
            assert_true(standing->won + standing->lost > 0);
            placed |= 1U << standing->entrant;
            wins += standing->won;
        }
        assert_int_equal(placed, (1U << entrants) - 1);
        assert_int_equal(wins, schedule.length);
    }
}

TEST(a_knockout_ranks_by_the_final_and_the_match_for_third_place)
{
    struct rng rng = rng_make(2, 0);
    for (int entrants = 3; entrants <= SCHEDULE_MOST_ENTRANTS; entrants++) {
        const struct schedule seeded = play(SCHEDULE_KNOCKOUT, entrants, NULL);
        assert_int_equal(seeded.length, entrants > 3 ? entrants : 2);
        for (int place = 0; place < 3; place++) {
            assert_int_equal(seeded.standings[place].entrant, place);
        }
        const struct schedule upset = play(SCHEDULE_KNOCKOUT, entrants, &rng);
        const struct schedule_match *final = &upset.matches[upset.match_count - 1];
        assert_int_equal(upset.standings[0].entrant, schedule_winner(final));
        assert_int_equal(upset.standings[0].lost, 0);
        assert_int_equal(upset.standings[1].entrant, final->sides[1 - final->result.winner]);
        assert_int_equal(upset.standings[2].entrant, schedule_winner(final - 1));
    }
}

TEST(when_all_play_all_each_pair_meets_once)
{
    for (int entrants = 3; entrants <= SCHEDULE_MOST_ENTRANTS; entrants++) {
        const struct schedule schedule = play(SCHEDULE_ALL_PLAY_ALL, entrants, NULL);
        bool met[SCHEDULE_MOST_ENTRANTS][SCHEDULE_MOST_ENTRANTS] = {{false}};
        assert_int_equal(schedule.length, entrants * (entrants - 1) / 2);
        for (int i = 0; i < schedule.match_count; i++) {
            const int *sides = schedule.matches[i].sides;
            assert_false(met[sides[0]][sides[1]]);
            met[sides[0]][sides[1]] = met[sides[1]][sides[0]] = true;
        }
        for (int place = 0; place < entrants; place++) {
            assert_int_equal(schedule.standings[place].won, entrants - 1 - place);
        }
    }
}

TEST(equal_wins_go_by_the_difference_of_scores)
{
    const struct schedule empty = schedule_make(SCHEDULE_ALL_PLAY_ALL, 3, NULL, 0);
    struct schedule_result results[3];
    for (int i = 0; i < 3; i++) {
        /* Each beats the next, and entrant 2 does so by the most. */
        const int *sides = empty.matches[i].sides;
        const int winner = (sides[1] + 1) % 3 == sides[0];
        results[i] = (struct schedule_result){.winner = winner};
        results[i].score[winner] = sides[winner] == 2 ? 9 : 1;
    }
    const struct schedule schedule = schedule_make(SCHEDULE_ALL_PLAY_ALL, 3, results, 3);
    assert_int_equal(schedule.standings[0].entrant, 2);
    assert_int_equal(schedule.standings[0].difference, 8);
    assert_int_equal(schedule.standings[2].entrant, 0);
}

/* Every match is won 1-0, so that equal wins mean an equal difference too. */
static struct schedule with_winners(int entrants, bool (*beats)(int first, int second))
{
    const struct schedule empty = schedule_make(SCHEDULE_ALL_PLAY_ALL, entrants, NULL, 0);
    struct schedule_result results[SCHEDULE_MOST_MATCHES];
    for (int i = 0; i < empty.match_count; i++) {
        const int winner = beats(empty.matches[i].sides[1], empty.matches[i].sides[0]);
        results[i] = (struct schedule_result){.winner = winner};
        results[i].score[winner] = 1;
    }
    return schedule_make(SCHEDULE_ALL_PLAY_ALL, entrants, results, empty.match_count);
}

static bool beats_the_next(int first, int second)
{
    return (first + 1) % 3 == second;
}

static bool beats_the_one_before(int first, int second)
{
    return (second + 1) % 3 == first;
}

/* All but the last two have three wins. Among those four, 2 and 3 have two, and 0 and 1 one. */
static bool beats_by_table(int first, int second)
{
    static const char *const beaten[] = {"245", "045", "134", "015", "35", "2"};
    return strchr(beaten[first], '0' + second) != NULL;
}

TEST(all_who_are_level_go_by_a_table_of_their_own_and_then_by_the_draw)
{
    for (int place = 0; place < 3; place++) {
        assert_int_equal(with_winners(3, beats_the_next).standings[place].entrant, place);
        assert_int_equal(with_winners(3, beats_the_one_before).standings[place].entrant, place);
    }
    static const int expected[] = {2, 3, 0, 1, 4, 5};
    const struct schedule schedule = with_winners(COUNT_OF(expected), beats_by_table);
    for (size_t place = 0; place < COUNT_OF(expected); place++) {
        assert_int_equal(schedule.standings[place].entrant, expected[place]);
    }
}

TEST(a_winner_stays_on_the_same_side_and_the_loser_queues)
{
    const struct schedule_result results[] = {{.winner = 1}, {.winner = 1}, {.winner = 0}};
    const struct schedule schedule = schedule_make(SCHEDULE_WINNER_STAYS, 4, results, 3);
    static const int expected[][2] = {{0, 1}, {2, 1}, {3, 1}, {3, 0}};
    assert_int_equal(schedule.length, 8);
    assert_int_equal(schedule.next, 3);
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_memory_equal(schedule.matches[i].sides, expected[i], sizeof expected[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_plays_and_stands_once_in_any_tournament),
        cmocka_unit_test(a_knockout_ranks_by_the_final_and_the_match_for_third_place),
        cmocka_unit_test(when_all_play_all_each_pair_meets_once),
        cmocka_unit_test(equal_wins_go_by_the_difference_of_scores),
        cmocka_unit_test(all_who_are_level_go_by_a_table_of_their_own_and_then_by_the_draw),
        cmocka_unit_test(a_winner_stays_on_the_same_side_and_the_loser_queues),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
