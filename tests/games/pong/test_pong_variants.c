/* The variants and four players: each rule by hand, and then whole matches of every mixture. */
#include "games/pong/court.h"
#include "games/pong/series.h"
#include "support/testing.h"

#include <stdlib.h>

static const char *const mixtures[] = {"",
                                       "balls=2",
                                       "paddles=shrinking",
                                       "bricks=on",
                                       "balls=2 paddles=shrinking",
                                       "balls=2 bricks=on",
                                       "paddles=shrinking bricks=on",
                                       "balls=2 paddles=shrinking bricks=on"};

/* The first ball makes its next move in the next step. */
static struct pong_state rally_with(int seat_count, const char *variants, struct pong_ball ball)
{
    struct pong_state state = court_variant(1, seat_count, variants);
    court_serve(&state);
    state.balls[0] = ball;
    state.balls[0].travel = PONG_CELL - 1;
    return state;
}

TEST(two_balls_are_served_one_each_way_and_a_miss_of_either_is_one_point)
{
    for (int missed = 0; missed < PONG_MAX_BALLS; missed++) {
        struct pong_state state = court_variant(3, SIM_TEAMS, "balls=2");
        assert_int_equal(state.balls[0].vy, -state.balls[1].vy);
        const struct pong_meeting kept = pong_ball_meeting(state.balls[1 - missed], state.court);
        struct pong_paddle *paddle = &state.paddles[kept.seat];
        paddle->start = pong_paddle_fit(paddle, pong_wall(&state, kept.seat), kept.place - 4);
        court_serve(&state);
        while (state.phase == PONG_RALLY) {
            court_step(&state, 0, 0);
        }
        assert_int_equal(pong_misser(&state), pong_opponent(kept.seat));
        assert_int_equal(state.score[kept.seat], 1);
        assert_int_equal(state.score[pong_opponent(kept.seat)], 0);
    }
}

TEST(when_both_balls_are_missed_at_once_the_point_goes_to_whoever_lost_the_last)
{
    struct pong_state state = court_variant(3, SIM_TEAMS, "balls=2");
    while (state.phase != PONG_OVER) {
        court_step(&state, 0, 0);
        assert_in_range(abs(state.score[PONG_BOTTOM] - state.score[PONG_TOP]), 0, 1);
    }
}

TEST(each_hit_costs_the_hitter_a_column_down_to_three_and_a_serve_restores_them)
{
    struct pong_state state = court_variant(1, SIM_TEAMS, "paddles=shrinking");
    court_serve(&state);
    for (int hit = 0; hit < 20; hit++) {
        const struct pong_paddle *paddle = &state.paddles[court_receiver(&state)];
        assert_int_equal(paddle->length, int_max(3, 9 - hit / 2));
        court_place_paddle(&state, 0);
        assert_true(court_meet(&state));
    }
    court_place_paddle(&state, court_landing(&state) < 22 ? -2 : 2);
    assert_false(court_meet(&state));
    court_serve(&state);
    assert_int_equal(state.paddles[PONG_BOTTOM].length, 9);
    assert_int_equal(state.paddles[PONG_TOP].length, 9);
}

TEST(the_ends_of_a_paddle_of_any_length_give_the_widest_angles)
{
    for (int length = 2; length <= PONG_PADDLE_WIDTH; length++) {
        const struct pong_paddle paddle = {.start = 10, .length = length};
        assert_int_equal(pong_paddle_part(&paddle, 10), -4);
        for (int cell = 0; cell < length; cell++) {
            assert_int_equal(pong_paddle_part(&paddle, 10 + cell),
                             -pong_paddle_part(&paddle, 9 + length - cell));
        }
    }
}

TEST(a_brick_breaks_and_its_facing_end_turns_the_ball_aside_and_the_rest_turns_it_back)
{
    for (int way = -1; way <= 1; way += 2) {
        for (int cell = 0; cell < PONG_BRICK_WIDTH; cell++) {
            struct pong_state state = rally_with(
                SIM_TEAMS, "bricks=on",
                (struct pong_ball){.x = 9 + cell - way, .y = 11, .vx = 100 * way, .vy = 100});
            state.court.bricks[1] = 1 << 3 | 1 << 4;
            const struct sim_events events = court_step(&state, 0, 0);
            const bool facing = cell == 1 - way;
            assert_int_equal(events.count, 1);
            assert_int_equal(events.items[0].kind, PONG_EVENT_BRICK);
            assert_int_equal(state.court.bricks[1], 1 << 4);
            assert_int_equal(state.balls[0].vx, facing ? -100 * way : 100 * way);
            assert_int_equal(state.balls[0].vy, facing ? 100 : -100);
        }
    }
}

TEST(every_serve_has_new_bricks_and_passes_them_to_reach_an_end)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct pong_state state =
            court_variant(seed, SIM_MAX_SEATS, mixtures[seed % 2 == 0 ? 3 : 5]);
        for (int serve = 0; serve < 2; serve++) {
            court_serve(&state);
            assert_int_not_equal(state.court.bricks[1], 0);
            for (int i = 0; i < state.ball_count; i++) {
                const struct pong_meeting meeting = pong_ball_meeting(state.balls[i], state.court);
                assert_int_equal(meeting.bricks, 0);
                assert_false(pong_is_side(meeting.seat));
            }
            state.court.bricks[1] = 0;
            assert_false(court_meet(&state));
        }
    }
}

static void check_side(enum pong_seat seat, int row)
{
    static const int vx_by_row[] = {162, 270, 324, 270, 162};
    const int out = seat == PONG_LEFT ? -1 : 1;
    struct pong_state state = rally_with(
        SIM_MAX_SEATS, "",
        (struct pong_ball){.x = 22 + 20 * out, .y = row - 1, .vx = 200 * out, .vy = 100});
    const struct sim_event event = court_step(&state, 0, 0).items[0];
    assert_int_equal(state.balls[0].x, 22 + 21 * out);
    if (row < 5 || row > 19) {
        assert_int_equal(event.kind, PONG_EVENT_WALL);
        assert_int_equal(state.balls[0].vx, -200 * out);
        return;
    }
    assert_int_equal(event.seat, seat);
    if (row < 10 || row > 14) {
        assert_int_equal(event.kind, PONG_EVENT_MISS);
        assert_int_equal(state.score[seat == PONG_LEFT ? PONG_TOP : PONG_BOTTOM], 1);
        court_serve(&state);
        assert_int_equal(court_receiver(&state), sim_team(seat));
        return;
    }
    assert_int_equal(event.kind, PONG_EVENT_HIT);
    assert_int_equal(state.balls[0].vx, -out * vx_by_row[row - 10]);
    assert_int_equal(state.balls[0].vy, row < 12 ? -108 : 108);
}

TEST(with_four_a_side_is_solid_at_its_ends_and_needs_its_paddle_between_them)
{
    for (int row = 2; row <= 22; row++) {
        check_side(PONG_LEFT, row);
        check_side(PONG_RIGHT, row);
    }
}

TEST(a_side_paddle_goes_up_for_left_and_down_for_right_as_far_as_the_opening)
{
    struct pong_state state = court_variant(1, SIM_MAX_SEATS, "");
    for (int tick = 0; tick < 60; tick++) {
        pong_step(&state, (const uint8_t[]){0, 0, SIM_LEFT, SIM_RIGHT}, &(struct sim_events){0});
    }
    assert_int_equal(state.paddles[PONG_LEFT].start, 5);
    assert_int_equal(state.paddles[PONG_RIGHT].start, 15);
}

TEST(still_players_anywhere_finish_their_match_in_every_mixture)
{
    for (uint64_t seed = 0; seed < 640; seed++) {
        struct rng rng = rng_make(seed, 1);
        struct pong_state state = court_variant(seed, seed % 2 == 0 ? SIM_TEAMS : SIM_MAX_SEATS,
                                                mixtures[seed / 2 % COUNT_OF(mixtures)]);
        for (enum pong_seat seat = 0; seat < state.court.seat_count; seat++) {
            state.paddles[seat].start =
                pong_paddle_fit(&state.paddles[seat], pong_wall(&state, seat),
                                rng_range(&rng, 0, pong_wall(&state, seat)->last));
        }
        for (int tick = 0; state.phase != PONG_OVER; tick++) {
            assert_in_range(tick, 0, 3 * 60 * SIM_TICK_RATE);
            court_step(&state, 0, 0);
        }
    }
}

TEST(hard_beats_easy_in_every_mixture_and_every_seat_has_a_share_of_the_play)
{
    for (size_t i = 0; i < 2 * COUNT_OF(mixtures); i++) {
        const struct series series = {{{.level = SIM_EASY}, {.level = SIM_HARD}},
                                      4,
                                      .four = i % 2 == 1,
                                      .variants = mixtures[i / 2]};
        const struct series_tally tally = series_play(series);
        assert_int_equal(tally.wins[PONG_TOP], 4);
        assert_true(tally.scores[PONG_BOTTOM] <= 4);
        for (int seat = PONG_LEFT; series.four && seat <= PONG_RIGHT; seat++) {
            assert_true(tally.hits[seat] > 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_balls_are_served_one_each_way_and_a_miss_of_either_is_one_point),
        cmocka_unit_test(
            when_both_balls_are_missed_at_once_the_point_goes_to_whoever_lost_the_last),
        cmocka_unit_test(
            each_hit_costs_the_hitter_a_column_down_to_three_and_a_serve_restores_them),
        cmocka_unit_test(the_ends_of_a_paddle_of_any_length_give_the_widest_angles),
        cmocka_unit_test(
            a_brick_breaks_and_its_facing_end_turns_the_ball_aside_and_the_rest_turns_it_back),
        cmocka_unit_test(every_serve_has_new_bricks_and_passes_them_to_reach_an_end),
        cmocka_unit_test(with_four_a_side_is_solid_at_its_ends_and_needs_its_paddle_between_them),
        cmocka_unit_test(a_side_paddle_goes_up_for_left_and_down_for_right_as_far_as_the_opening),
        cmocka_unit_test(still_players_anywhere_finish_their_match_in_every_mixture),
        cmocka_unit_test(hard_beats_easy_in_every_mixture_and_every_seat_has_a_share_of_the_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
