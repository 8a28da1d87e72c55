/* The challenge's bonuses. The sixth, restarting, is tested with the screens. */
#include "games/pong/court.h"
#include "games/pong/series.h"
#include "support/testing.h"

#include <stdlib.h>

TEST(the_angle_depends_on_where_the_ball_meets_the_paddle)
{
    /* For a ball that leaves at 200 and came from the left. */
    static const int vx_by_cell[] = {-500, -400, -300, -250, 200, 250, 300, 400, 500};
    for (int cell = 0; cell < 9; cell++) {
        for (enum pong_seat seat = PONG_BOTTOM; seat <= PONG_TOP; seat++) {
            struct pong_state state = court_approach(seat, 18, 18 + cell, 1, 196);
            assert_true(court_meet(&state));
            assert_int_equal(state.balls[0].vx, vx_by_cell[cell]);
            assert_int_equal(state.balls[0].vy, seat == PONG_BOTTOM ? -200 : 200);
        }
    }
}

static void check_speeding_up(struct pong_state state, int gain)
{
    court_serve(&state);
    for (int hits = 1; hits <= 150; hits++) {
        court_place_paddle(&state, hits % 9 - 4);
        assert_true(court_meet(&state));
        assert_int_equal(abs(state.balls[0].vy), int_min(100 + gain * hits, 600));
    }
}

TEST(every_hit_speeds_the_ball_up_until_it_moves_a_row_a_tick)
{
    check_speeding_up(court_solo(1), 4);
    check_speeding_up(court_versus(1), 8);
}

static struct series_tally solo_games(enum sim_player bottom, enum sim_player top, int games)
{
    return series_play((struct series){{{.level = bottom}, {.level = top}}, games, .solo = true});
}

TEST(each_level_can_be_beaten_even_by_the_level_below)
{
    const struct series_tally normal = solo_games(SIM_EASY, SIM_NORMAL, 200);
    assert_in_range(normal.wins[PONG_BOTTOM], 6, 40);
    assert_int_equal(normal.wins[PONG_BOTTOM] + normal.wins[PONG_TOP], 200);

    const struct series_tally hard = solo_games(SIM_NORMAL, SIM_HARD, 200);
    assert_in_range(hard.wins[PONG_BOTTOM], 6, 40);
    assert_int_equal(hard.wins[PONG_BOTTOM] + hard.wins[PONG_TOP], 200);
}

/* How many hits a player who never misses, and never aims, needs on average to beat a level. */
static int hits_to_outlast(enum sim_player level)
{
    enum { MATCHES = 40 };
    int hits = 0;
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        struct match *match = court_match(SIM_IDLE, level, seed);
        struct pong_state *state = match->state;
        while (!match_over(match)) {
            if (court_receiver(state) == PONG_BOTTOM) {
                court_place_paddle(state, 0);
            }
            match_step(match, (const uint8_t[SIM_MAX_SEATS]){0});
        }
        assert_int_equal(pong_outcome(state).winner, 1);
        hits += state->score[PONG_BOTTOM];
        match_free(match);
    }
    return hits / MATCHES;
}

TEST(a_steady_player_outlasts_every_level_and_a_harder_one_takes_longer)
{
    assert_in_range(hits_to_outlast(SIM_EASY), 7, 13);
    assert_in_range(hits_to_outlast(SIM_NORMAL), 30, 40);
    assert_in_range(hits_to_outlast(SIM_HARD), 42, 56);
}

TEST(equal_levels_win_equally_from_either_seat)
{
    for (enum sim_player level = SIM_EASY; level <= SIM_HARD; level++) {
        const struct series_tally tally = solo_games(level, level, 100);
        assert_in_range(tally.wins[PONG_BOTTOM], 35, 65);
        assert_int_equal(tally.wins[PONG_BOTTOM] + tally.wins[PONG_TOP], 100);
    }
}

/* After the top paddle's hit, a bottom paddle that has hit four times without moving must miss. */
static void check_fifth_ball(int still_x, int column, int offset, int side, int speed)
{
    const int top_x = column - offset - PONG_PADDLE_REACH;
    if (top_x < 0 || top_x > 36 || column - side < 0 || column - side > 44) {
        return;
    }
    struct pong_state state = court_approach(PONG_TOP, top_x, column, side, speed);
    state.paddles[PONG_BOTTOM] =
        (struct pong_paddle){.start = still_x, .length = 9, .still_hits = 4};
    assert_true(court_meet(&state));
    assert_false(court_meet(&state));
}

TEST(no_shot_of_any_kind_gives_a_still_paddle_a_fifth_hit)
{
    for (int still_x = 0; still_x <= 36; still_x++) {
        for (int column = 0; column <= 44; column++) {
            for (int offset = -4; offset <= 4; offset++) {
                /* The speed decides how slopes round, so it takes a different one each time. */
                const int speed = 100 + (still_x * 45 + column + offset + 4) * 4 % 504;
                check_fifth_ball(still_x, column, offset, -1, speed);
                check_fifth_ball(still_x, column, offset, 1, speed);
            }
        }
    }
}

TEST(a_still_player_anywhere_is_beaten_within_four_hits_by_an_opponent_who_never_misses)
{
    int most_hits = 0;
    for (int x = 0; x <= 36; x++) {
        for (uint64_t seed = 0; seed < 90; seed++) {
            struct pong_state state = court_solo(seed);
            state.paddles[PONG_BOTTOM].start = x;
            court_serve(&state);
            do {
                assert_in_range(state.score[PONG_BOTTOM], 0, 4);
                if (court_receiver(&state) == PONG_TOP) {
                    court_place_paddle(&state, (int)(seed % 9) - 4);
                }
            } while (court_meet(&state));
            assert_int_equal(pong_outcome(&state).winner, 2);
            most_hits = int_max(most_hits, state.score[PONG_BOTTOM]);
        }
    }
    assert_int_equal(most_hits, 4);
}

TEST(two_still_players_anywhere_finish_their_match)
{
    for (int places = 0; places < 37 * 37; places++) {
        const uint64_t seed = (uint64_t)places;
        struct pong_state state = places % 2 == 0 ? court_solo(seed) : court_versus(seed);
        state.paddles[PONG_BOTTOM].start = places % 37;
        state.paddles[PONG_TOP].start = places / 37;
        for (int tick = 0; state.phase != PONG_OVER; tick++) {
            assert_in_range(tick, 0, 2 * 60 * SIM_TICK_RATE);
            court_step(&state, 0, 0);
        }
    }
}

TEST(pushing_against_a_wall_counts_as_standing_still_and_one_step_does_not)
{
    struct pong_state state = court_solo(1);
    state.paddles[PONG_BOTTOM] = (struct pong_paddle){.start = 0, .length = 9, .still_hits = 4};
    court_step(&state, SIM_LEFT, 0);
    assert_int_equal(state.paddles[PONG_BOTTOM].still_hits, 4);
    court_step(&state, SIM_RIGHT, 0);
    assert_int_equal(state.paddles[PONG_BOTTOM].still_hits, 0);
}

TEST(the_opening_direction_is_random_and_even)
{
    int quarters[2][2] = {0};
    bool seen[161] = {0};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        const struct pong_ball ball = court_solo(seed).balls[0];
        assert_in_range(abs(ball.vx), 100, 160);
        quarters[ball.vx > 0][ball.vy > 0]++;
        seen[abs(ball.vx)] = true;
    }
    for (int quarter = 0; quarter < 4; quarter++) {
        assert_in_range(quarters[quarter / 2][quarter % 2], 210, 290);
    }
    for (int vx = 100; vx <= 160; vx++) {
        assert_true(seen[vx]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_angle_depends_on_where_the_ball_meets_the_paddle),
        cmocka_unit_test(every_hit_speeds_the_ball_up_until_it_moves_a_row_a_tick),
        cmocka_unit_test(each_level_can_be_beaten_even_by_the_level_below),
        cmocka_unit_test(a_steady_player_outlasts_every_level_and_a_harder_one_takes_longer),
        cmocka_unit_test(equal_levels_win_equally_from_either_seat),
        cmocka_unit_test(no_shot_of_any_kind_gives_a_still_paddle_a_fifth_hit),
        cmocka_unit_test(
            a_still_player_anywhere_is_beaten_within_four_hits_by_an_opponent_who_never_misses),
        cmocka_unit_test(two_still_players_anywhere_finish_their_match),
        cmocka_unit_test(pushing_against_a_wall_counts_as_standing_still_and_one_step_does_not),
        cmocka_unit_test(the_opening_direction_is_random_and_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
