/* Each rule of Pong, on positions set up by hand. */
#include "games/pong/court.h"
#include "support/autoplay.h"
#include "support/testing.h"

#include <stdlib.h>

TEST(the_ball_waits_for_a_countdown_of_three)
{
    struct pong_state state = court_solo(1);
    int counts = 0;
    for (int tick = 0; tick < 108; tick++) {
        assert_int_equal(pong_count(&state), 3 - tick / 36);
        const struct sim_events events = court_step(&state, 0, 0);
        counts += events.count == 1 && events.items[0].kind == PONG_EVENT_COUNT;
        assert_int_equal(state.balls[0].x, 22);
        assert_int_equal(state.balls[0].y, 12);
    }
    assert_int_equal(counts, 3);
    assert_int_equal(state.phase, PONG_RALLY);
    assert_int_equal(pong_count(&state), 0);
}

TEST(the_ball_starts_at_ten_rows_a_second)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct pong_state state = court_solo(seed);
        court_serve(&state);
        for (int tick = 1; tick <= SIM_TICK_RATE; tick++) {
            court_step(&state, 0, 0);
            assert_int_equal(abs(state.balls[0].y - 12), tick / 6);
        }
    }
}

TEST(a_tap_of_up_to_five_ticks_moves_a_paddle_exactly_one_column)
{
    for (int ticks = 1; ticks <= 5; ticks++) {
        struct pong_state state = court_solo(1);
        for (int tick = 0; tick < 20; tick++) {
            court_step(&state, tick < ticks ? SIM_LEFT : 0, tick < ticks ? SIM_RIGHT : 0);
            assert_int_equal(state.paddles[PONG_BOTTOM].start, 17);
            assert_int_equal(state.paddles[PONG_TOP].start, 19);
        }
    }
}

TEST(a_held_paddle_gathers_speed_and_stops_at_the_wall)
{
    static const int moved[] = {1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5};
    struct pong_state state = court_solo(1);
    for (size_t tick = 0; tick < 100; tick++) {
        court_step(&state, SIM_LEFT, SIM_RIGHT);
        if (tick < COUNT_OF(moved)) {
            assert_int_equal(state.paddles[PONG_BOTTOM].start, 18 - moved[tick]);
        }
    }
    assert_int_equal(state.paddles[PONG_BOTTOM].start, 0);
    assert_int_equal(state.paddles[PONG_TOP].start, 36);
}

TEST(left_and_right_together_do_nothing)
{
    struct pong_state state = court_solo(1);
    court_step(&state, SIM_LEFT | SIM_RIGHT, 0);
    assert_int_equal(state.paddles[PONG_BOTTOM].start, 18);
}

TEST(a_paddle_at_the_far_wall_can_reach_any_serve)
{
    for (uint64_t seed = 0; seed < 500; seed++) {
        struct pong_state state = court_solo(seed);
        court_serve(&state);
        const uint8_t chase = state.balls[0].vx > 0 ? SIM_RIGHT : SIM_LEFT;
        const int landing = court_landing(&state);
        struct pong_paddle *paddle = &state.paddles[court_receiver(&state)];
        paddle->start = chase == SIM_RIGHT ? 0 : 36;
        while (state.phase == PONG_RALLY && state.rally == 0) {
            const uint8_t held = pong_paddle_middle(paddle) != landing ? chase : 0;
            court_step(&state, held, held);
        }
        assert_int_equal(state.rally, 1);
    }
}

TEST(a_paddle_crosses_the_whole_grid_well_within_one_opening_flight)
{
    struct pong_state state = court_solo(1);
    state.paddles[PONG_BOTTOM].start = 0;
    int ticks = 0;
    for (; state.paddles[PONG_BOTTOM].start < 36; ticks++) {
        court_step(&state, SIM_RIGHT, 0);
    }
    assert_int_equal(ticks, 75); /* The ball takes 132. */
}

TEST(a_wall_negates_the_sideways_velocity_and_nothing_else)
{
    struct pong_court court = {.seat_count = SIM_TEAMS};
    struct pong_ball left = {.x = 1, .y = 10, .vx = -250, .vy = 100};
    assert_int_equal(pong_ball_move(&left, &court), PONG_BUMP_WALL);
    assert_memory_equal(&left, (&(struct pong_ball){.x = 0, .y = 11, .vx = 250, .vy = 100}),
                        sizeof left);

    struct pong_ball right = {.x = 43, .y = 10, .vx = 100, .vy = -100};
    assert_int_equal(pong_ball_move(&right, &court), PONG_BUMP_WALL);
    assert_memory_equal(&right, (&(struct pong_ball){.x = 44, .y = 9, .vx = -100, .vy = -100}),
                        sizeof right);
    assert_int_equal(pong_ball_move(&right, &court), PONG_NO_BUMP);
    assert_int_equal(right.x, 43);
}

static void check_meeting(enum pong_seat seat, int paddle_x, int column, int side, int speed)
{
    struct pong_state state = court_approach(seat, paddle_x, column, side, speed);
    const bool covered = column >= paddle_x && column <= paddle_x + 8;
    assert_int_equal(court_meet(&state), covered);
    assert_int_equal(state.balls[0].x, column);
    assert_int_equal(state.balls[0].y, seat == PONG_BOTTOM ? 23 : 1);
    assert_int_equal(state.score[seat], covered);
    assert_int_equal(state.score[pong_opponent(seat)], 0);

    const struct sim_outcome outcome = pong_outcome(&state);
    assert_int_equal(outcome.over, !covered);
    if (!covered) {
        assert_int_equal(outcome.winner, seat == PONG_BOTTOM ? 2 : 1);
        return;
    }
    pong_ball_move(&state.balls[0], &state.court);
    assert_int_equal(state.balls[0].y, seat == PONG_BOTTOM ? 22 : 2);
    assert_in_range(state.balls[0].x, 0, 44);
    assert_int_not_equal(state.balls[0].x, column);
}

/* Every paddle position against every column, the corners among them, from either side. */
static void check_meetings(enum pong_seat seat, int speed)
{
    for (int paddle_x = 0; paddle_x <= 36; paddle_x++) {
        for (int column = 0; column < 44; column++) {
            check_meeting(seat, paddle_x, column, -1, speed);
            check_meeting(seat, paddle_x, column + 1, 1, speed);
        }
    }
}

TEST(the_ball_is_returned_exactly_when_it_is_over_the_paddle_at_any_speed)
{
    static const int speeds[] = {COURT_OPENING_SPEED, 333, PONG_CELL};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        check_meetings(PONG_BOTTOM, speeds[i]);
        check_meetings(PONG_TOP, speeds[i]);
    }
}

TEST(a_paddle_that_arrives_with_the_ball_hits_it)
{
    struct pong_state state = court_approach(PONG_BOTTOM, 10, 19, 1, PONG_CELL);
    court_step(&state, SIM_RIGHT, 0);
    assert_int_equal(state.score[PONG_BOTTOM], 1);
}

TEST(in_versus_a_hit_scores_nothing_and_a_miss_is_a_point)
{
    struct pong_state state = court_versus(3);
    court_serve(&state);
    court_place_paddle(&state, 0);
    assert_true(court_meet(&state));
    assert_int_equal(state.score[PONG_BOTTOM] + state.score[PONG_TOP], 0);

    const enum pong_seat loser = court_receiver(&state);
    state.paddles[loser].start = court_landing(&state) < 22 ? 36 : 0;
    assert_false(court_meet(&state));
    assert_int_equal(state.score[loser], 0);
    assert_int_equal(state.score[pong_opponent(loser)], 1);
    assert_false(pong_outcome(&state).over);

    court_serve(&state);
    assert_int_equal(state.balls[0].x, 22);
    assert_int_equal(state.balls[0].y, 12);
    assert_int_equal(abs(state.balls[0].vy), COURT_OPENING_SPEED);
    assert_int_equal(court_receiver(&state), loser);
    assert_int_equal(state.rally, 0);
}

TEST(versus_ends_when_someone_has_seven_points_even_by_a_margin_of_one)
{
    struct pong_state state = court_versus(3);
    const enum pong_seat winner = pong_opponent(court_receiver(&state));
    state.score[winner] = 5;
    state.score[pong_opponent(winner)] = 6;
    for (int points = 6; points <= 7; points++) {
        assert_false(pong_outcome(&state).over);
        court_serve(&state);
        assert_false(court_meet(&state));
        assert_int_equal(state.score[winner], points);
    }
    assert_true(pong_outcome(&state).over);
    assert_int_equal(pong_outcome(&state).winner, winner + 1);
}

static struct pong_state mirrored(struct pong_state state)
{
    state.balls[0].x = 44 - state.balls[0].x;
    state.balls[0].vx = -state.balls[0].vx;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        state.paddles[seat].start = 36 - state.paddles[seat].start;
        state.paddles[seat].heading = -state.paddles[seat].heading;
    }
    return state;
}

static struct pong_state upside_down(const struct pong_state state)
{
    struct pong_state turned = state;
    turned.balls[0].y = 24 - state.balls[0].y;
    turned.balls[0].vy = -state.balls[0].vy;
    for (enum pong_seat seat = PONG_BOTTOM; seat <= PONG_TOP; seat++) {
        turned.paddles[seat] = state.paddles[pong_opponent(seat)];
        turned.score[seat] = state.score[pong_opponent(seat)];
    }
    return turned;
}

TEST(a_match_plays_the_same_in_a_mirror_and_upside_down)
{
    static const uint8_t opposite[] = {[SIM_LEFT] = SIM_RIGHT, [SIM_RIGHT] = SIM_LEFT};
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct match *match = court_match(SIM_HARD, SIM_NORMAL, seed);
        match_run(match, COURT_HOUR);
        struct pong_state mirror = mirrored(court_solo(seed));
        struct pong_state turned = upside_down(court_solo(seed));
        for (uint32_t tick = 0; tick < match->recording.ticks; tick++) {
            const uint8_t *held = match->recording.inputs[tick];
            court_step(&mirror, opposite[held[PONG_BOTTOM]], opposite[held[PONG_TOP]]);
            court_step(&turned, held[PONG_TOP], held[PONG_BOTTOM]);
        }
        mirror = mirrored(mirror);
        turned = upside_down(turned);
        assert_memory_equal(&mirror, match->state, sizeof mirror);
        assert_memory_equal(&turned, match->state, sizeof turned);
        match_free(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_waits_for_a_countdown_of_three),
        cmocka_unit_test(the_ball_starts_at_ten_rows_a_second),
        cmocka_unit_test(a_tap_of_up_to_five_ticks_moves_a_paddle_exactly_one_column),
        cmocka_unit_test(a_held_paddle_gathers_speed_and_stops_at_the_wall),
        cmocka_unit_test(left_and_right_together_do_nothing),
        cmocka_unit_test(a_paddle_at_the_far_wall_can_reach_any_serve),
        cmocka_unit_test(a_paddle_crosses_the_whole_grid_well_within_one_opening_flight),
        cmocka_unit_test(a_wall_negates_the_sideways_velocity_and_nothing_else),
        cmocka_unit_test(the_ball_is_returned_exactly_when_it_is_over_the_paddle_at_any_speed),
        cmocka_unit_test(a_paddle_that_arrives_with_the_ball_hits_it),
        cmocka_unit_test(in_versus_a_hit_scores_nothing_and_a_miss_is_a_point),
        cmocka_unit_test(versus_ends_when_someone_has_seven_points_even_by_a_margin_of_one),
        cmocka_unit_test(a_match_plays_the_same_in_a_mirror_and_upside_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
