/* The standard rules: how players move, what decides a shot, doubles, and the match's settings. */
#include "core/sim/match.h"
#include "games/volleyring/court.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/ring.h"
#include "support/autoplay.h"
#include "support/testing.h"

#include <string.h>

enum { TOP = 18, SEEDS = 40 };

static struct sim_setup singles(uint64_t seed)
{
    return court_setup(VOLLEY_STANDARD, SIM_TEAMS, seed);
}

/* A contact that the left player is about to make. */
struct contact {
    int x;
    int airtime;
    int ahead; /* Of the player, from the sweet spot. */
    uint8_t held;
    bool second; /* It follows a set. Otherwise the other side struck last, */
    int force;   /* this hard. */
    int fatigue;
    int rally;
    uint64_t seed;
};

static struct volley_state before(struct contact contact, int seat_count)
{
    const struct sim_setup setup = court_setup(VOLLEY_STANDARD, seat_count, contact.seed);
    struct volley_state state = court_start(setup);
    const int height = volley_player_height(contact.airtime, volley_tuning_of(&state));
    state = court_rally(setup, contact.x, 134 - height, 0, 0);
    state.ring.flight = 41;
    state.rally = 2 + contact.rally;
    state.ring.pace = contact.rally;
    state.contacts = contact.second;
    state.striker = state.striker_seat = !contact.second;
    state.shot = contact.second ? VOLLEY_SET : VOLLEY_RETURN;
    state.force = contact.force;
    state.players[0] = (struct volley_player){
        .x = contact.x - 4 - contact.ahead - volley_heading_of(contact.held),
        .jump = 1,
        .airtime = contact.airtime - 1,
        .stance = VOLLEY_JUMPING,
        .fatigue = contact.fatigue,
    };
    return state;
}

static struct volley_state strike(struct contact contact)
{
    struct volley_state state = before(contact, SIM_TEAMS);
    court_run(&state, 1, contact.held, 0);
    assert_int_equal(state.strikes, 1);
    return state;
}

static int flight_time(const struct volley_state *state)
{
    return volley_ring_landing(state->ring, volley_tuning_of(state)).flight;
}

static bool is_netted(const struct volley_state *state)
{
    const struct volley_ring landing = volley_ring_landing(state->ring, volley_tuning_of(state));
    return volley_ring_fault(&landing) == VOLLEY_NETTED;
}

TEST(a_held_jump_is_one_jump)
{
    struct volley_state state = court_start(singles(0));
    const int seat = volley_opponent(state.server);
    int airborne = 0;
    for (int tick = 0; tick < 200; tick++) {
        court_run(&state, 1, seat == 0 ? SIM_JUMP : 0, seat == 1 ? SIM_JUMP : 0);
        airborne += state.players[seat].jump > 0;
    }
    assert_int_equal(airborne, 35);
}

TEST(a_press_just_before_the_landing_is_kept_and_an_earlier_one_is_not)
{
    for (int wait = 20; wait <= 34; wait += 14) {
        struct volley_state state = court_rally(singles(0), 200, 0, 0, -3);
        court_run(&state, 1, SIM_JUMP, 0);
        court_run(&state, wait, 0, 0);
        court_run(&state, 1, SIM_JUMP, 0);
        court_run(&state, 42 - wait, 0, 0);
        assert_int_equal(state.players[0].jump > 0, wait == 34);
    }
}

TEST(a_running_jump_keeps_its_speed_and_a_standing_one_steers_at_half)
{
    struct volley_state state = court_rally(singles(0), 120, 0, 0, 0);
    court_run(&state, 1, SIM_JUMP | SIM_RIGHT, SIM_JUMP);
    court_run(&state, 10, SIM_RIGHT, SIM_LEFT);
    assert_int_equal(state.players[0].x, 48 + 22);
    assert_int_equal(state.players[1].x, 192 - 10);
}

TEST(a_dive_saves_a_ring_that_a_run_cannot_and_costs_time)
{
    struct volley_state run = court_rally(singles(0), 10, 120, 0, 2);
    run.rally = 2;
    run.mark_x = 10;
    run.players[0].x = 76;
    struct volley_state dive = run;
    court_run(&run, 13, SIM_LEFT, 0);
    court_run(&run, 5, SIM_LEFT | SIM_JUMP, 0);
    assert_point(&run, VOLLEY_GROUNDED, 1);

    court_run(&dive, 14, SIM_DIVE, 0);
    assert_int_equal(dive.shot, VOLLEY_DIG);
    assert_int_equal(dive.players[0].stance, VOLLEY_RECOVERING);
    const int x = dive.players[0].x;
    court_run(&dive, 21, SIM_RIGHT, 0);
    assert_int_equal(dive.players[0].x, x);
    court_run(&dive, 1, SIM_RIGHT, 0);
    assert_int_equal(dive.players[0].x, x + 2);
    assert_true(dive.phase == VOLLEY_RALLY && dive.mark_x < VOLLEY_NET_X);
}

TEST(the_direction_held_and_the_touch_pick_the_shot)
{
    static const struct {
        struct contact contact;
        enum volley_shot shot;
        int nearest;
        int furthest;
    } cases[] = {
        {{.x = 50}, VOLLEY_RETURN, 178, 190},
        {{.x = 50, .held = SIM_RIGHT}, VOLLEY_LOB, 226, 238},
        {{.x = 50, .held = SIM_LEFT}, VOLLEY_SET, 96, 104},
        {{.x = 100, .held = SIM_RIGHT, .second = true}, VOLLEY_SPIKE, 186, 206},
        {{.x = 100, .held = SIM_LEFT, .second = true}, VOLLEY_DROP, 142, 154},
    };
    for (size_t i = 0; i < COUNT_OF(cases) * SEEDS; i++) {
        struct contact contact = cases[i / SEEDS].contact;
        contact.airtime = TOP;
        contact.seed = i;
        const struct volley_state state = strike(contact);
        assert_int_equal(state.shot, cases[i / SEEDS].shot);
        assert_int_equal(state.quality, VOLLEY_PERFECT);
        assert_in_range(state.mark_x, cases[i / SEEDS].nearest, cases[i / SEEDS].furthest);
    }
}

TEST(a_serve_always_goes_over_and_cannot_be_spiked)
{
    static const uint8_t held[] = {0, SIM_LEFT, SIM_RIGHT};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct volley_state state = court_start(singles(seed));
        court_run(&state, 1, SIM_JUMP, SIM_JUMP);
        court_run(&state, 12, held[seed % 3], held[seed % 3]);
        assert_int_equal(state.strikes, 1);
        assert_true(volley_depth(state.server, state.mark_x) > 20);
    }
    const struct contact contact = {.x = 100, .airtime = TOP, .held = SIM_RIGHT};
    struct volley_state state = before(contact, SIM_TEAMS);
    state.rally = 1;
    court_run(&state, 1, SIM_RIGHT, 0);
    assert_int_equal(state.shot, VOLLEY_LOB);
    assert_int_equal(strike(contact).shot, VOLLEY_SPIKE);
}

TEST(timing_and_place_decide_the_quality_and_so_the_speed)
{
    const struct volley_state perfect = strike((struct contact){.x = 50, .airtime = TOP});
    const struct volley_state early = strike((struct contact){.x = 50, .airtime = 8});
    const struct volley_state wide = strike((struct contact){.x = 50, .airtime = TOP, .ahead = 15});
    const struct volley_state both = strike((struct contact){.x = 50, .airtime = 4, .ahead = 15});
    assert_int_equal(perfect.quality, VOLLEY_PERFECT);
    assert_int_equal(early.quality, VOLLEY_GOOD);
    assert_int_equal(wide.quality, VOLLEY_GOOD);
    assert_int_equal(both.quality, VOLLEY_POOR);
    assert_true(flight_time(&perfect) < flight_time(&wide));
    assert_true(flight_time(&wide) < flight_time(&both));
    assert_true(wide.mark_x > perfect.mark_x);
}

TEST(a_mishit_spike_can_find_the_net_and_a_clean_one_does_not)
{
    int netted[2] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int tired = 0; tired < 2; tired++) {
            const struct volley_state state = strike((struct contact){.x = 84,
                                                                      .airtime = TOP,
                                                                      .held = SIM_RIGHT,
                                                                      .second = true,
                                                                      .fatigue = 70 * tired,
                                                                      .seed = seed});
            netted[tired] += is_netted(&state);
        }
    }
    assert_int_equal(netted[0], 0);
    assert_true(netted[1] > SEEDS / 4);
}

TEST(a_hard_ring_is_fumbled_unless_it_is_cushioned_by_a_set)
{
    const struct volley_state plain = strike((struct contact){.x = 60, .airtime = 5, .force = 110});
    const struct volley_state set =
        strike((struct contact){.x = 60, .airtime = 5, .force = 110, .held = SIM_LEFT});
    assert_int_equal(plain.quality, VOLLEY_FUMBLE);
    assert_true(plain.mark_x < VOLLEY_NET_X);
    assert_int_equal(set.quality, VOLLEY_POOR);
    assert_true(flight_time(&set) > 2 * flight_time(&plain));
}

TEST(jumping_at_nothing_spoils_the_next_touch_until_the_player_has_rested)
{
    struct volley_state state = court_start(singles(0));
    const int seat = volley_opponent(state.server);
    for (int tick = 0; tick < 118; tick++) {
        const uint8_t mash = tick % 2 == 0 && tick < 90 ? SIM_JUMP : 0;
        court_run(&state, 1, seat == 0 ? mash : 0, seat == 1 ? mash : 0);
    }
    const int fatigue = state.players[seat].fatigue;
    assert_int_equal(strike((struct contact){.x = 50, .airtime = TOP, .fatigue = fatigue}).quality,
                     VOLLEY_FUMBLE);
    court_run(&state, 140, 0, 0);
    assert_int_equal(state.players[seat].fatigue, 0);
}

/* The left player attacks off a set, as the right one jumps at the net and then does all he can. */
static struct volley_state attack_a_block(uint8_t held, uint64_t seed)
{
    struct volley_state state = before(
        (struct contact){.x = 100, .airtime = TOP, .held = held, .second = true, .seed = seed},
        SIM_TEAMS);
    state.players[1] =
        (struct volley_player){.x = 138, .jump = 36, .airtime = 9, .stance = VOLLEY_BLOCKING};
    court_run(&state, 1, held, 0);
    for (int tick = 0; state.phase == VOLLEY_RALLY; tick++) {
        court_run(&state, 1, 0, tick % 2 == 0 ? SIM_JUMP : 0);
    }
    return state;
}

TEST(a_block_answers_a_spike_and_a_drop_answers_a_block)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const struct volley_state spiked = attack_a_block(SIM_RIGHT, seed);
        assert_point(&spiked, VOLLEY_GROUNDED, 1);
        assert_int_equal(spiked.attack, VOLLEY_BLOCK);
        const struct volley_state dropped = attack_a_block(SIM_LEFT, seed);
        assert_point(&dropped, VOLLEY_GROUNDED, 0);
        assert_int_equal(dropped.attack, VOLLEY_DROP);
    }
}

TEST(only_a_jump_at_the_net_with_the_ring_across_it_is_a_block)
{
    static const int cases[][3] = {
        {92, 200, VOLLEY_BLOCKING}, {90, 200, VOLLEY_JUMPING}, {102, 20, VOLLEY_JUMPING}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct volley_state state = court_rally(singles(0), cases[i][1], 10, 0, 0);
        state.players[0].x = cases[i][0];
        court_run(&state, 1, SIM_JUMP, 0);
        assert_int_equal(state.players[0].stance, cases[i][2]);
    }
}

TEST(a_strike_ends_the_rise)
{
    struct volley_state state = strike((struct contact){.x = 50, .airtime = 6});
    while (state.players[0].jump > 0) {
        const int height = state.players[0].jump;
        court_run(&state, 1, 0, 0);
        assert_true(state.players[0].jump <= height);
    }
}

TEST(the_pace_hurries_a_shot_over_and_leaves_a_set_alone)
{
    const struct volley_state slow =
        strike((struct contact){.x = 50, .airtime = TOP, .second = true});
    const struct volley_state fast =
        strike((struct contact){.x = 50, .airtime = TOP, .second = true, .rally = 20});
    assert_int_equal(flight_time(&slow), 2 * flight_time(&fast));
    const struct volley_state set =
        strike((struct contact){.x = 50, .airtime = TOP, .held = SIM_LEFT, .rally = 3});
    assert_int_equal(flight_time(&set), 74);
}

TEST(drag_slows_the_ring_on_the_128th_step)
{
    struct volley_state state = court_rally(singles(0), 60, 20, 1, 0);
    state.ring.flight = 126;
    court_run(&state, 1, 0, 0);
    assert_int_equal(state.ring.vx, 256);
    court_run(&state, 1, 0, 0);
    assert_int_equal(state.ring.vx, 192);
}

TEST(the_ceiling_mirrors_the_speed)
{
    struct volley_state state = court_rally(singles(0), 60, 1, 1, -3);
    court_run(&state, 1, 0, 0);
    assert_true(state.ring.y == 2 && state.ring.vy == 3 * VOLLEY_FINE);
}

TEST(a_third_touch_is_a_fault_in_the_same_tick_whichever_partner_makes_it)
{
    for (int last_seat = 0; last_seat < SIM_MAX_SEATS; last_seat += SIM_TEAMS) {
        struct volley_state state =
            before((struct contact){.x = 60, .airtime = TOP, .second = true}, SIM_MAX_SEATS);
        state.contacts = 2;
        state.striker_seat = last_seat;
        court_run(&state, 1, 0, 0);
        assert_point(&state, VOLLEY_THIRD_CONTACT, 1);
    }
}

TEST(two_partners_in_reach_make_one_touch_which_is_the_nearer_one_s)
{
    struct volley_state state =
        before((struct contact){.x = 60, .airtime = TOP, .ahead = 6}, SIM_MAX_SEATS);
    state.players[2] = state.players[0];
    state.players[2].x += 8;
    court_run(&state, 19, 0, 0);
    assert_int_equal(state.strikes, 1);
    assert_int_equal(state.striker_seat, 2);
}

TEST(a_spike_off_a_partner_s_set_is_harder)
{
    struct volley_state own =
        before((struct contact){.x = 100, .airtime = TOP, .held = SIM_RIGHT, .second = true},
               SIM_MAX_SEATS);
    struct volley_state passed = own;
    passed.striker_seat = 2;
    court_run(&own, 1, SIM_RIGHT, 0);
    court_run(&passed, 1, SIM_RIGHT, 0);
    assert_true(passed.force > own.force && flight_time(&passed) < flight_time(&own));
}

TEST(partners_take_turns_to_serve_and_only_the_server_can)
{
    struct volley_state state = court_start(court_setup(VOLLEY_STANDARD, SIM_MAX_SEATS, 0));
    bool served[SIM_MAX_SEATS] = {false};
    while (state.phase != VOLLEY_OVER) {
        served[state.striker_seat] = true;
        court_run(&state, 1, 0, 0);
    }
    assert_true(served[0] && served[1] && served[2] && served[3]);

    state = court_start(court_setup(VOLLEY_STANDARD, SIM_MAX_SEATS, 0));
    volley_hang_ring(&state, 2);
    court_run(&state, 30, SIM_JUMP, 0);
    assert_int_equal(state.strikes, 0);
}

TEST(doubles_is_refused_under_the_relaxed_rules)
{
    const struct sim_setup setup = court_setup(VOLLEY_RELAXED, SIM_MAX_SEATS, 0);
    struct error error;
    assert_false(sim_check_setup(&volley_sim, &setup, &error));
    assert_non_null(strstr(error.message, "Standard"));
}

TEST(the_match_s_settings_hold_under_both_rules)
{
    for (enum volley_way rules = VOLLEY_STANDARD; rules <= VOLLEY_RELAXED; rules++) {
        struct sim_setup setup = court_setup(rules, SIM_TEAMS, 1);
        uint8_t *scoring = &setup.options[VOLLEY_OPTION_SCORING];
        scoring[SCORING_POINTS] = 3;
        scoring[SCORING_SETS] = 1;
        scoring[SCORING_WIN_BY_TWO] = 1;
        scoring[SCORING_HEAD_START] = 2;
        scoring[SCORING_HEAD_START_FOR] = 1;
        struct match *match =
            match_new(&volley_sim, &setup, (enum sim_player[]){SIM_HARD, SIM_IDLE});
        const struct volley_state *state = match->state;
        assert_int_equal(state->score[1], 2);
        match_run(match, 20000);
        const struct sim_outcome outcome = volley_sim.outcome(state);
        assert_true(outcome.winner == 1 && outcome.score[0] == 2 && outcome.score[1] == 0);
        assert_true(state->score[1] >= 2 && state->score[0] == state->score[1] + 2);
        match_free(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_jump_is_one_jump),
        cmocka_unit_test(a_press_just_before_the_landing_is_kept_and_an_earlier_one_is_not),
        cmocka_unit_test(a_running_jump_keeps_its_speed_and_a_standing_one_steers_at_half),
        cmocka_unit_test(a_dive_saves_a_ring_that_a_run_cannot_and_costs_time),
        cmocka_unit_test(the_direction_held_and_the_touch_pick_the_shot),
        cmocka_unit_test(a_serve_always_goes_over_and_cannot_be_spiked),
        cmocka_unit_test(timing_and_place_decide_the_quality_and_so_the_speed),
        cmocka_unit_test(a_mishit_spike_can_find_the_net_and_a_clean_one_does_not),
        cmocka_unit_test(a_hard_ring_is_fumbled_unless_it_is_cushioned_by_a_set),
        cmocka_unit_test(jumping_at_nothing_spoils_the_next_touch_until_the_player_has_rested),
        cmocka_unit_test(a_block_answers_a_spike_and_a_drop_answers_a_block),
        cmocka_unit_test(only_a_jump_at_the_net_with_the_ring_across_it_is_a_block),
        cmocka_unit_test(a_strike_ends_the_rise),
        cmocka_unit_test(the_pace_hurries_a_shot_over_and_leaves_a_set_alone),
        cmocka_unit_test(drag_slows_the_ring_on_the_128th_step),
        cmocka_unit_test(the_ceiling_mirrors_the_speed),
        cmocka_unit_test(a_third_touch_is_a_fault_in_the_same_tick_whichever_partner_makes_it),
        cmocka_unit_test(two_partners_in_reach_make_one_touch_which_is_the_nearer_one_s),
        cmocka_unit_test(a_spike_off_a_partner_s_set_is_harder),
        cmocka_unit_test(partners_take_turns_to_serve_and_only_the_server_can),
        cmocka_unit_test(doubles_is_refused_under_the_relaxed_rules),
        cmocka_unit_test(the_match_s_settings_hold_under_both_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
