/* The relaxed rules, and the court and the ring that both versions share. */
#include "games/volleyring/court.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/ring.h"
#include "support/testing.h"

static struct volley_state start(uint64_t seed)
{
    return court_start(court_setup(VOLLEY_RELAXED, SIM_TEAMS, seed));
}

static struct volley_state rally(int x, int y, int vx, int vy)
{
    return court_rally(court_setup(VOLLEY_RELAXED, SIM_TEAMS, 0), x, y, vx, vy);
}

/* The left player is about to meet a still ring, that many steps into a jump. */
static struct volley_state about_to_strike(int x, int y, int airtime)
{
    struct volley_state state = rally(x, y, 0, 0);
    state.players[0].x = x;
    state.players[0].airtime = airtime - 1;
    state.ring.flight = volley_tuning_of(&state)->contact_time;
    return state;
}

static int landing_x(const struct volley_state *state)
{
    const struct volley_ring ring = volley_ring_landing(state->ring, volley_tuning_of(state));
    assert_int_equal(volley_ring_fault(&ring), VOLLEY_GROUNDED);
    assert_int_equal(state->mark_x, ring.x);
    return ring.x;
}

TEST(players_run_from_the_first_tick_and_stay_on_their_sides)
{
    struct volley_state state = start(0);
    court_run(&state, 1, SIM_RIGHT, SIM_LEFT);
    assert_int_equal(state.players[0].x, 50);
    assert_int_equal(state.players[1].x, 190);
    court_run(&state, 100, SIM_RIGHT, SIM_LEFT);
    assert_int_equal(state.players[0].x, 102);
    assert_int_equal(state.players[1].x, 138);
    court_run(&state, 100, SIM_LEFT, SIM_RIGHT);
    court_run(&state, 5, SIM_LEFT | SIM_RIGHT, SIM_LEFT | SIM_RIGHT);
    assert_int_equal(state.players[0].x, 8);
    assert_int_equal(state.players[1].x, 232);
}

TEST(a_tap_is_a_whole_jump)
{
    struct volley_state state = start(0);
    court_run(&state, 1, SIM_JUMP, 0);
    assert_true(state.players[0].jump > 0);
    court_run(&state, 19, 0, 0);
    assert_int_equal(state.players[0].jump, 48);
    court_run(&state, 19, 0, 0);
    assert_true(state.players[0].jump > 0);
    court_run(&state, 1, 0, 0);
    assert_int_equal(state.players[0].jump, 0);
}

TEST(the_ring_falls_through_a_standing_player_and_his_side_loses_the_point)
{
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        struct volley_state state = rally(volley_x_at_depth(seat, -72), 120, 0, 1);
        while (state.ring.y < VOLLEY_FLOOR_Y) {
            assert_int_equal(state.score[0] + state.score[1], 0);
            court_run(&state, 1, 0, 0);
        }
        assert_int_equal(state.strikes, 0);
        assert_point(&state, VOLLEY_GROUNDED, volley_opponent(seat));
    }
}

TEST(the_net_counts_against_the_last_striker_from_either_side)
{
    struct volley_state near = rally(109, 130, 2, 0);
    court_run(&near, 1, 0, 0);
    assert_point(&near, VOLLEY_NETTED, 1);
    struct volley_state far = rally(131, 130, -2, 0);
    court_run(&far, 1, 0, 0);
    assert_point(&far, VOLLEY_NETTED, 1);
}

TEST(a_ring_that_skims_the_net_is_in_play_and_a_pixel_lower_is_not)
{
    struct volley_state clear = rally(108, 108, 4, 0);
    court_run(&clear, 7, 0, 0);
    assert_int_equal(clear.phase, VOLLEY_RALLY);
    struct volley_state low = rally(108, 109, 4, 0);
    court_run(&low, 7, 0, 0);
    assert_point(&low, VOLLEY_NETTED, 1);
}

TEST(a_touch_is_one_contact_however_long_it_overlaps)
{
    struct volley_state state = about_to_strike(60, 130, 2);
    court_run(&state, 1, 0, 0);
    int overlaps = 0;
    for (int tick = 0; tick < 38; tick++) {
        overlaps += volley_player_reaches(&state.players[0], &state.ring, volley_tuning_of(&state));
        court_run(&state, 1, 0, 0);
    }
    assert_true(overlaps > 10);
    assert_int_equal(state.contacts, 1);
    assert_int_equal(state.strikes, 1);
}

TEST(a_second_contact_is_allowed_and_a_third_is_a_fault_in_the_same_tick)
{
    struct volley_state second = about_to_strike(60, 100, 10);
    struct volley_state third = second;
    second.contacts = 1;
    court_run(&second, 1, 0, 0);
    assert_int_equal(second.contacts, 2);
    assert_int_equal(second.phase, VOLLEY_RALLY);
    third.contacts = 2;
    court_run(&third, 1, 0, 0);
    assert_int_equal(third.contacts, 3);
    assert_point(&third, VOLLEY_THIRD_CONTACT, 1);
}

TEST(passing_over_the_net_clears_the_contacts)
{
    struct volley_state state = rally(119, 40, 1, 0);
    state.contacts = 2;
    court_run(&state, 1, 0, 0);
    assert_int_equal(state.contacts, 2);
    court_run(&state, 1, 0, 0);
    assert_int_equal(state.contacts, 0);
}

TEST(with_both_in_reach_the_ring_belongs_to_the_side_that_it_is_on)
{
    for (int x = VOLLEY_NET_X - 1; x <= VOLLEY_NET_X + 1; x++) {
        struct volley_state state = rally(x, 96, 0, 0);
        state.players[0] = (struct volley_player){.x = 102, .airtime = 19};
        state.players[1] = (struct volley_player){.x = 138, .airtime = 19};
        court_run(&state, 1, 0, 0);
        assert_int_equal(state.strikes, x != VOLLEY_NET_X);
        assert_int_equal(state.striker, x > VOLLEY_NET_X);
    }
}

TEST(walls_and_ceiling_mirror_the_speed)
{
    struct volley_state left = rally(1, 1, -3, -2);
    court_run(&left, 1, 0, 0);
    assert_int_equal(left.ring.x, 2);
    assert_int_equal(left.ring.y, 1);
    assert_int_equal(left.ring.vx, 3 * VOLLEY_FINE);
    assert_int_equal(left.ring.vy, 2 * VOLLEY_FINE);
    struct volley_state right = rally(239, 50, 3, 0);
    court_run(&right, 1, 0, 0);
    assert_int_equal(right.ring.x, 238);
    assert_int_equal(right.ring.vx, -3 * VOLLEY_FINE);
}

TEST(drag_slows_the_ring_on_the_128th_step_and_never_turns_it_round)
{
    static const int speeds[][2] = {{300, 236}, {-300, -236}, {10, 0}, {-10, 0}, {0, 0}};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        struct volley_state state = rally(60, 20, 0, 0);
        state.ring.vx = speeds[i][0];
        state.ring.flight = 126;
        court_run(&state, 1, 0, 0);
        assert_int_equal(state.ring.vx, speeds[i][0]);
        court_run(&state, 1, 0, 0);
        assert_int_equal(state.ring.vx, speeds[i][1]);
    }
}

TEST(the_same_shot_flies_the_same_way_whenever_it_is_struck)
{
    struct volley_state early = about_to_strike(60, 100, 10);
    struct volley_state late = early;
    late.ring.flight = 125;
    court_run(&early, 50, 0, 0);
    court_run(&late, 50, 0, 0);
    assert_memory_equal(&early.ring, &late.ring, sizeof early.ring);
}

TEST(the_seed_picks_the_first_server)
{
    int right = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const struct volley_state state = start(seed);
        assert_int_equal(state.ring.x, state.server == 0 ? 48 : 192);
        right += state.server;
    }
    assert_in_range(right, 80, 120);
}

TEST(jumping_into_the_hanging_ring_is_the_first_contact)
{
    struct volley_state state = start(0);
    court_run(&state, 10, SIM_JUMP, SIM_JUMP);
    assert_int_equal(state.contacts, 1);
    assert_int_equal(state.striker, state.server);
    assert_true(volley_depth(state.server, landing_x(&state)) > 0);
}

TEST(an_unserved_ring_drops_after_five_seconds_and_the_winner_serves_a_second_later)
{
    struct volley_state state = start(0);
    const struct volley_state first = state;
    court_run(&state, 299, 0, 0);
    assert_int_equal(state.phase, VOLLEY_SERVE);
    assert_memory_equal(&state.ring, &first.ring, sizeof state.ring);
    court_run(&state, 1, 0, 0);
    while (state.phase == VOLLEY_RALLY) {
        court_run(&state, 1, 0, 0);
    }
    assert_point(&state, VOLLEY_GROUNDED, volley_opponent(first.server));
    court_run(&state, 59, 0, 0);
    assert_int_equal(state.phase, VOLLEY_PAUSE);
    court_run(&state, 1, 0, 0);
    assert_int_equal(state.ring.x, VOLLEY_MAX_X - first.ring.x);
    assert_int_equal(state.ring.y, first.ring.y);
}

TEST(idle_players_finish_at_15_14_with_no_margin)
{
    struct volley_state state = start(0);
    const int receiver = volley_opponent(state.server);
    for (int tick = 0; tick < 20000 && !volley_sim.outcome(&state).over; tick++) {
        court_run(&state, 1, 0, 0);
    }
    const struct sim_outcome outcome = volley_sim.outcome(&state);
    assert_int_equal(outcome.winner, receiver + 1);
    assert_int_equal(outcome.score[receiver], 15);
    assert_int_equal(outcome.score[volley_opponent(receiver)], 14);
}

TEST(the_direction_held_sets_returns_or_lobs)
{
    static const struct {
        uint8_t held;
        int nearest;
        int furthest;
    } shots[] = {{SIM_LEFT, 98, 108}, {0, 175, 190}, {SIM_RIGHT, 218, 235}};
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        for (int x = 10; x <= 100; x += 10) {
            struct volley_state state = about_to_strike(x, 100, 10);
            court_run(&state, 1, shots[i].held, 0);
            assert_in_range(landing_x(&state), shots[i].nearest, shots[i].furthest);
        }
    }
}

TEST(a_ring_taken_ahead_goes_further_than_one_taken_behind)
{
    struct volley_state ahead = about_to_strike(60, 100, 10);
    struct volley_state behind = ahead;
    ahead.players[0].x -= 12;
    behind.players[0].x += 12;
    court_run(&ahead, 1, 0, 0);
    court_run(&behind, 1, 0, 0);
    assert_true(landing_x(&ahead) > landing_x(&behind) + 30);
}

TEST(only_a_high_ring_by_the_net_is_spiked)
{
    static const struct {
        int x;
        int y;
        bool spiked;
    } cases[] = {{100, 78, true}, {100, 93, false}, {67, 78, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct volley_state state = about_to_strike(cases[i].x, cases[i].y, 20);
        court_run(&state, 1, SIM_RIGHT, 0);
        assert_int_equal(state.ring.vy > 0, cases[i].spiked);
        assert_true(landing_x(&state) > VOLLEY_NET_X);
    }
}

TEST(the_speeds_are_45_60_and_90_steps_a_second)
{
    static const int rates[VOLLEY_SPEED_COUNT] = {45, 60, 90};
    for (int speed = 0; speed < VOLLEY_SPEED_COUNT; speed++) {
        const struct sim_setup setup = {
            .rules_version = 1, .seat_count = SIM_TEAMS, .options = {(uint8_t)speed}};
        assert_int_equal(sim_tick_rate(&volley_sim, &setup), rates[speed]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_run_from_the_first_tick_and_stay_on_their_sides),
        cmocka_unit_test(a_tap_is_a_whole_jump),
        cmocka_unit_test(the_ring_falls_through_a_standing_player_and_his_side_loses_the_point),
        cmocka_unit_test(the_net_counts_against_the_last_striker_from_either_side),
        cmocka_unit_test(a_ring_that_skims_the_net_is_in_play_and_a_pixel_lower_is_not),
        cmocka_unit_test(a_touch_is_one_contact_however_long_it_overlaps),
        cmocka_unit_test(a_second_contact_is_allowed_and_a_third_is_a_fault_in_the_same_tick),
        cmocka_unit_test(passing_over_the_net_clears_the_contacts),
        cmocka_unit_test(with_both_in_reach_the_ring_belongs_to_the_side_that_it_is_on),
        cmocka_unit_test(walls_and_ceiling_mirror_the_speed),
        cmocka_unit_test(drag_slows_the_ring_on_the_128th_step_and_never_turns_it_round),
        cmocka_unit_test(the_same_shot_flies_the_same_way_whenever_it_is_struck),
        cmocka_unit_test(the_seed_picks_the_first_server),
        cmocka_unit_test(jumping_into_the_hanging_ring_is_the_first_contact),
        cmocka_unit_test(
            an_unserved_ring_drops_after_five_seconds_and_the_winner_serves_a_second_later),
        cmocka_unit_test(idle_players_finish_at_15_14_with_no_margin),
        cmocka_unit_test(the_direction_held_sets_returns_or_lobs),
        cmocka_unit_test(a_ring_taken_ahead_goes_further_than_one_taken_behind),
        cmocka_unit_test(only_a_high_ring_by_the_net_is_spiked),
        cmocka_unit_test(the_speeds_are_45_60_and_90_steps_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
