/* The rules of each variant, and how the computer plays them. */
#include "core/sim/match.h"
#include "core/sim/trace.h"
#include "core/sim/variants.h"
#include "games/volleyring/court.h"
#include "games/volleyring/population.h"
#include "games/volleyring/rules/juggling.h"
#include "games/volleyring/rules/meeting.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/rings.h"
#include "games/volleyring/rules/shot.h"
#include "games/volleyring/rules/skating.h"
#include "support/autoplay.h"
#include "support/testing.h"

#include <stdlib.h>

enum { REACTION = SIM_TICK_RATE / 4, LEFT_TOWARD = SIM_RIGHT, LEFT_AWAY = SIM_LEFT };

static struct volley_state start(const char *variants, uint64_t seed)
{
    return court_start(court_setup_with(variants, SIM_TEAMS, seed));
}

/* The left player, a step from the top of a jump, with their return on his sweet spot that far from
 * the net. Any second ring is high above the other half. */
static struct volley_state before(const char *variants, int distance, uint64_t seed)
{
    struct volley_state state = start(variants, seed);
    const struct volley_tuning *tuning = volley_tuning_of(&state);
    const int x = VOLLEY_NET_X - distance;
    volley_shot_hang(&state, x, 134 - tuning->jump_height);
    state.phase = VOLLEY_RALLY;
    state.ring.flight = 41;
    state.rally = 2;
    state.side = 0;
    state.striker = state.striker_seat = 1;
    state.players[0] = (struct volley_player){.x = x - VOLLEY_SWEET_SPOT,
                                              .jump = 1,
                                              .airtime = tuning->jump_time / 2 - 1,
                                              .stance = VOLLEY_JUMPING};
    if (state.variants.two_rings) {
        volley_ring_place(&state.other.ring, 200, 0);
        state.other.side = 1;
        state.other.striker = state.other.striker_seat = 1;
    }
    return state;
}

static struct volley_state strike(struct volley_state state, uint8_t held)
{
    court_run(&state, 1, held, 0);
    assert_int_equal(state.strikes, 1);
    return state;
}

static struct volley_ring landing_of(const struct volley_state *state)
{
    return volley_ring_landing(state->ring, volley_tuning_of(state));
}

static bool goes_over(const struct volley_state *state)
{
    const struct volley_ring landing = landing_of(state);
    return volley_ring_fault(&landing) == VOLLEY_GROUNDED &&
           volley_depth(state->striker, landing.x) > 0;
}

TEST(variants_need_the_standard_rules)
{
    struct error error;
    struct sim_setup setup = court_setup(VOLLEY_RELAXED, SIM_TEAMS, 0);
    assert_true(variants_set(&volley_sim, &setup, "wind=on touches=1"));
    assert_false(sim_check_setup(&volley_sim, &setup, &error));
    assert_contains(error.message, "Standard rules: Relaxed cannot have wind=on touches=1");
    assert_true(variants_set(&volley_sim, &setup,
                             "rings=1 gravity=normal net=normal wind=off "
                             "floor=normal touches=2 specials=off"));
    assert_true(sim_check_setup(&volley_sim, &setup, &error));
}

TEST(a_trace_has_only_the_columns_of_its_own_variants)
{
    static const char *const cases[][2] = {
        {"", "\tp2_press_time\n"},
        {"wind=on", "\tp2_press_time\twindy\twind\n"},
        {"floor=ice", "\tp2_press_time\tice\tp1_speed\tp1_slip\tp2_speed\tp2_slip\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct recording recording = {.setup = court_setup_with(cases[i][0], SIM_TEAMS, 0)};
        struct buffer text = {0};
        trace_header(&volley_sim, &recording, &text);
        assert_contains(buffer_text(&text), cases[i][1]);
        buffer_free(&text);
    }
}

TEST(whatever_the_variants_a_serve_goes_over_and_so_does_the_second_ring)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct rng rng = rng_make(seed, SIM_STREAM_LOOKS);
        struct sim_setup setup = court_setup(VOLLEY_STANDARD, SIM_TEAMS, seed);
        variants_draw(&volley_sim, &setup, 4, &rng);
        struct volley_state state = court_start(setup);
        court_run(&state, rng_range(&rng, 0, 250), 0, 0);
        court_run(&state, 1, SIM_JUMP, SIM_JUMP);
        const uint8_t held = volley_input_of(rng_range(&rng, -1, 1), 0);
        for (int i = 0; i < 30 && state.strikes == 0; i++) {
            court_run(&state, 1, held, held);
        }
        assert_int_equal(state.strikes, 1);
        assert_int_equal(volley_sim.outcome(&state).rally, 1);
        for (int ring = 0; ring < volley_ring_count(&state); ring++) {
            const struct volley_state served = volley_rings_at(&state, ring);
            assert_int_equal(served.striker, state.server ^ ring);
            assert_int_equal(served.contacts, ring == 0);
            assert_true(goes_over(&served));
        }
    }
}

TEST(the_first_of_two_rings_to_fall_decides_the_point)
{
    for (int low = 0; low < VOLLEY_MAX_RINGS; low++) {
        struct volley_state state = before("rings=2", 60, 0);
        state.ring = volley_ring_at(20, low == 0 ? 150 : 20);
        state.other.ring = volley_ring_at(200, low == 1 ? 150 : 20);
        court_run(&state, 80, 0, 0);
        assert_point(&state, VOLLEY_GROUNDED, 1 - low);
        assert_int_equal(state.other_at_fault, low);
    }
}

TEST(one_jump_can_strike_both_rings_and_each_counts_its_own_touches)
{
    struct volley_state state = before("rings=2", 60, 0);
    state.other.ring = state.ring;
    state.other.side = 0;
    state.other.rally = 2;
    state.other.contacts = 1;
    state = strike(state, 0);
    court_run(&state, 12, 0, 0);
    assert_int_equal(state.strikes, 2);
    assert_int_equal(state.contacts, 1);
    assert_int_equal(state.other.contacts, 2);
    assert_int_equal(state.phase, VOLLEY_RALLY);
}

/* The left player stands at the net, one ring falls far behind him, and the other is across. */
TEST(a_block_and_an_unaimed_dive_go_by_either_ring)
{
    for (int swaps = 0; swaps < VOLLEY_MAX_RINGS; swaps++) {
        struct volley_state state = before("rings=2", 100, 0);
        state.mark_x = state.ring.x;
        state.other.mark_x = state.other.ring.x;
        state.players[0] = (struct volley_player){.x = VOLLEY_NET_X - 20};
        state = volley_rings_at(&state, swaps);
        struct volley_state diving = state;
        court_run(&state, 1, SIM_JUMP, 0);
        assert_int_equal(state.players[0].stance, VOLLEY_BLOCKING);
        court_run(&diving, 1, SIM_DIVE, 0);
        assert_int_equal(diving.players[0].leap, -1);
    }
}

TEST(low_gravity_makes_jumps_and_flights_longer_and_spikes_possible_from_further)
{
    struct volley_state state = start("gravity=low", 0);
    court_run(&state, 30, SIM_JUMP, 0);
    assert_int_equal(state.players[0].jump, 60);
    const struct volley_state usual = strike(before("", 70, 0), 0);
    const struct volley_state floating = strike(before("gravity=low", 70, 0), 0);
    assert_true(landing_of(&floating).flight > landing_of(&usual).flight * 4 / 3);
    struct volley_state high = before("gravity=low", 70, 0);
    high.ring = volley_ring_at(high.ring.x, 64);
    assert_int_equal(strike(high, LEFT_TOWARD).shot, VOLLEY_SPIKE);
    assert_int_equal(strike(before("", 70, 0), LEFT_TOWARD).shot, VOLLEY_LOB);
}

TEST(under_low_gravity_a_spiker_is_down_before_the_block_is)
{
    struct volley_state state = before("gravity=low", 14, 0);
    const struct volley_tuning *tuning = volley_tuning_of(&state);
    state.players[0].stance = VOLLEY_BLOCKING;
    state.shot = VOLLEY_SPIKE;
    state = strike(state, 0);
    assert_true(state.shot == VOLLEY_BLOCK && state.quality == VOLLEY_PERFECT);
    /* The blocker has as far to fall as a spiker. */
    assert_true(landing_of(&state).flight > volley_meeting_wait(&state.players[0], tuning));
}

TEST(the_height_of_the_net_decides_what_it_stops_and_where_a_spike_can_be_played)
{
    static const struct {
        const char *variants;
        int top;
        int spike_distance;
    } nets[] = {{"net=low", 142, 88}, {"", 124, 52}, {"net=high", 104, 42}};
    for (size_t i = 0; i < COUNT_OF(nets); i++) {
        struct volley_ring ring = start(nets[i].variants, 0).ring;
        volley_ring_place(&ring, VOLLEY_NET_X, nets[i].top - VOLLEY_RING_SIZE);
        assert_int_equal(volley_ring_fault(&ring), VOLLEY_NO_FAULT);
        ring.y++;
        assert_int_equal(volley_ring_fault(&ring), VOLLEY_NETTED);
        for (int beyond = 0; beyond <= 1; beyond++) {
            struct volley_state state =
                before(nets[i].variants, nets[i].spike_distance + beyond, 0);
            volley_ring_place(&state.ring, state.ring.x, 78);
            state.quality = VOLLEY_POOR;
            state = strike(state, LEFT_TOWARD);
            assert_int_equal(state.shot, beyond ? VOLLEY_LOB : VOLLEY_SPIKE);
            assert_true(goes_over(&state));
        }
    }
}

TEST(a_moving_net_goes_smoothly_from_low_to_high_and_back_through_every_phase)
{
    struct volley_state state = start("net=moving rings=2", 0);
    int was = volley_net_lift(&state.ring.conditions);
    for (int tick = 1; tick <= 4 * VOLLEY_NET_PERIOD; tick++) {
        court_run(&state, 1, 0, 0);
        const int lift = volley_net_lift(&state.ring.conditions);
        assert_true(abs(lift - was) <= 1);
        if (tick % 180 == 0) {
            assert_int_equal(lift, tick % 360 == 0 ? -18 : 20);
        }
        assert_true(state.phase != VOLLEY_RALLY ||
                    state.other.ring.conditions.net_time == state.ring.conditions.net_time);
        was = lift;
    }
    assert_true(state.score[0] + state.score[1] >= 2);
}

TEST(the_wind_turns_with_each_point_and_has_every_strength)
{
    struct volley_state state = start("wind=on", 0);
    int strengths = 0;
    while (state.phase != VOLLEY_OVER) {
        const struct volley_state was = state;
        const int wind = was.ring.conditions.wind;
        court_run(&state, 1, 0, 0);
        if (was.phase == VOLLEY_PAUSE && state.phase == VOLLEY_SERVE) {
            assert_true(state.ring.conditions.wind * wind < 0);
        } else {
            assert_int_equal(state.ring.conditions.wind, wind);
        }
        strengths |= 1 << abs(wind);
    }
    assert_int_equal(strengths, 2 | 4 | 8);
}

TEST(the_wind_carries_a_shot_that_goes_over_but_not_a_set)
{
    int last_mark = 0;
    int last_force = 0;
    const int set_mark = strike(before("wind=on", 60, 0), LEFT_AWAY).mark_x;
    for (int wind = -VOLLEY_MAX_WIND; wind <= VOLLEY_MAX_WIND; wind++) {
        struct volley_state state = before("wind=on", 60, 0);
        state.ring.conditions.wind = wind;
        const int mark = strike(state, 0).mark_x;
        assert_true(mark >= last_mark + 5);
        last_mark = mark;
        assert_true(abs(strike(state, LEFT_AWAY).mark_x - set_mark) <= 1);

        state = before("wind=on", 30, 0);
        state.ring.conditions.wind = wind;
        state.contacts = 1;
        const struct volley_state drop = strike(state, LEFT_AWAY);
        assert_true(drop.shot == VOLLEY_DROP && goes_over(&drop));
        const int force = strike(state, LEFT_TOWARD).force;
        assert_true(force > last_force);
        last_force = force;
    }
}

TEST(on_ice_a_player_slides_on_and_stops_sooner_by_holding_the_other_way)
{
    struct volley_state state = start("floor=ice", 0);
    state.players[0].x = 8;
    court_run(&state, 16, SIM_RIGHT, 0);
    const int x = state.players[0].x;
    assert_true(x < 8 + 2 * 16);
    struct volley_state braked = state;
    court_run(&braked, 14, SIM_LEFT, 0);
    assert_in_range(braked.players[0].x - x, 15, 22);
    assert_true(braked.players[0].speed < VOLLEY_FINE / 4);
    court_run(&state, 60, 0, 0);
    assert_in_range(state.players[0].x - x, 55, 62);
    assert_int_equal(state.players[0].speed, 0);
    court_run(&state, 60, SIM_RIGHT, 0);
    assert_true(state.players[0].x == 102 && state.players[0].speed < VOLLEY_FINE);
}

TEST(with_one_touch_everything_goes_over_and_a_second_touch_is_a_fault)
{
    for (int distance = 16; distance <= 104; distance += 8) {
        struct volley_state state = before("touches=1", distance, (uint64_t)distance);
        state.force = 110;
        state = strike(state, LEFT_AWAY);
        assert_int_equal(state.shot, VOLLEY_DROP);
        assert_true(volley_is_clean(state.quality) && goes_over(&state));
    }
    struct volley_state state = before("touches=1", 60, 0);
    state.ring = volley_ring_at(state.ring.x, 140);
    state.players[0] = (struct volley_player){.x = state.ring.x};
    state = strike(state, SIM_DIVE);
    assert_true(state.shot == VOLLEY_DIG && goes_over(&state));

    state = before("touches=1", 60, 0);
    state.contacts = 1;
    state = strike(state, 0);
    assert_point(&state, VOLLEY_THIRD_CONTACT, 1);
}

TEST(with_a_variant_the_pace_hurries_a_fumble)
{
    int times[2];
    for (int varied = 0; varied <= 1; varied++) {
        struct volley_state state = before(varied ? "net=high" : "", 60, 0);
        state.rally = 22;
        state.force = 200;
        state = strike(state, 0);
        assert_int_equal(state.quality, VOLLEY_FUMBLE);
        times[varied] = landing_of(&state).flight;
    }
    assert_true(times[0] >= 29 && times[1] <= 16);
}

TEST(only_perfect_touches_fill_the_meter_and_only_a_full_one_gives_a_special)
{
    struct volley_state state = before("specials=on", 60, 0);
    state.meters[0] = VOLLEY_FULL_METER - 1;
    const struct volley_state filled = strike(state, SIM_DIVE);
    assert_true(filled.meters[0] == VOLLEY_FULL_METER && filled.meters[1] == 0);
    assert_int_equal(filled.ring.special, VOLLEY_NO_SPECIAL);
    state.force = 40;
    assert_int_equal(strike(state, 0).meters[0], VOLLEY_FULL_METER - 1);
    assert_int_equal(strike(before("", 60, 0), 0).meters[0], 0);

    state.meters[0] = VOLLEY_FULL_METER;
    assert_int_equal(strike(state, 0).ring.special, VOLLEY_NO_SPECIAL);
    assert_int_equal(strike(state, SIM_DIVE).meters[0], 0);
    state.force = 100;
    const struct volley_state mishit = strike(state, SIM_DIVE);
    assert_true(mishit.ring.special == VOLLEY_NO_SPECIAL && mishit.meters[0] == VOLLEY_FULL_METER);
}

/* A way for the right player to meet a ring: he holds one direction as he jumps or dives. */
struct answer {
    uint8_t button;
    int heading;
};

/* He starts a quarter of a second late, runs to `x`, and presses after that many steps. He holds
 * the answer's direction from when the ring is near. Returns the quality, or -1 for no touch, or a
 * block. */
static int try_answer(struct volley_state state, struct answer answer, int x, int press_at)
{
    const struct volley_player *self = &state.players[1];
    for (int step = 0; state.phase == VOLLEY_RALLY && state.strikes == 1; step++) {
        const bool swings = abs(state.ring.x - self->x) + abs(148 - self->jump - state.ring.y) < 64;
        const int walk = abs(x - self->x) > 1 ? x - self->x : 0;
        const int heading = swings && answer.button == SIM_JUMP ? answer.heading : walk;
        const uint8_t held = volley_input_of(heading, step == press_at ? answer.button : 0);
        court_run(&state, 1, 0, step < REACTION ? 0 : held);
    }
    return state.strikes > 1 && state.shot != VOLLEY_BLOCK ? state.quality : -1;
}

/* For how many steps a press is in time, from the best place near the mark. */
static int widest_window(const struct volley_state *state, struct answer answer)
{
    int widest = 0;
    for (int off = -36; off <= 36; off += 18) {
        int window = 0;
        for (int press_at = REACTION; press_at < VOLLEY_SPECIAL_TIME; press_at++) {
            const int quality = try_answer(*state, answer, state->mark_x + off, press_at);
            window += quality >= 0 && quality != VOLLEY_FUMBLE;
        }
        widest = int_max(widest, window);
    }
    return widest;
}

TEST(each_special_has_one_answer_which_can_be_made_in_time_from_anywhere)
{
    static const struct {
        uint8_t held;
        enum volley_special special;
        struct answer answer;
    } cases[] = {
        {LEFT_TOWARD, VOLLEY_COMET, {SIM_JUMP, 1}},
        {0, VOLLEY_ANCHOR, {SIM_DIVE, 0}},
        {LEFT_AWAY, VOLLEY_BOOMERANG, {SIM_JUMP, -1}},
    };
    static const char *const variants[] = {"specials=on", "specials=on floor=ice net=high",
                                           "specials=on gravity=low touches=1 wind=on"};
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(variants); i++) {
        const size_t kind = i % COUNT_OF(cases);
        for (int place = 18; place <= 112; place += 47) {
            struct volley_state state = before(variants[i / COUNT_OF(cases)], 50, (uint64_t)place);
            state.meters[0] = VOLLEY_FULL_METER;
            state.players[1].x = VOLLEY_NET_X + place;
            state = strike(state, cases[kind].held | SIM_DIVE);
            assert_int_equal(state.ring.special, cases[kind].special);
            for (size_t tried = 0; tried < COUNT_OF(cases); tried++) {
                const int window = widest_window(&state, cases[tried].answer);
                assert_true(tried == kind ? window >= 12 : window == 0);
            }
        }
    }
}

TEST(a_dive_at_an_anchor_is_no_mishit_early_in_a_rally)
{
    struct volley_state state = before("specials=on", 50, 0);
    state.meters[0] = VOLLEY_FULL_METER;
    state = strike(state, SIM_DIVE);
    assert_int_equal(state.ring.special, VOLLEY_ANCHOR);
    assert_int_equal(try_answer(state, (struct answer){SIM_DIVE, 0}, state.mark_x, 46),
                     VOLLEY_GOOD);
}

TEST(on_ice_the_computer_stops_where_it_means_to_from_any_slide)
{
    for (int speed = -704; speed <= 704; speed += 176) {
        for (int goal = 36; goal <= 76; goal += 10) {
            struct volley_state state = start("floor=ice", 0);
            struct volley_player *player = &state.players[1];
            *player = (struct volley_player){.x = VOLLEY_NET_X + 60, .speed = speed};
            for (int step = 0; step < 70; step++) {
                const int gap = VOLLEY_NET_X + goal - player->x;
                const int heading = volley_skating_heading(player, gap, volley_tuning_of(&state));
                court_run(&state, 1, 0, volley_input_of(heading, 0));
            }
            assert_true(abs(player->x - VOLLEY_NET_X - goal) <= 3 && player->speed == 0);
        }
    }
}

TEST(the_computer_keeps_up_a_rally_and_hard_beats_easy_with_each_variant)
{
    static const char *const variants[] = {"rings=2",    "gravity=low", "net=low",   "net=high",
                                           "net=moving", "wind=on",     "floor=ice", "touches=1"};
    const struct contender hard = tally_level(SIM_HARD);
    const struct contender easy = tally_level(SIM_EASY);
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        const struct tally_plan plan = {.matches = 2, .points = 5, .variants = variants[i]};
        assert_int_equal(tally_matches(&hard, &easy, plan).sides[0].wins, 2);
        const struct tally even = tally_matches(&hard, &hard, plan);
        assert_true(even.crossings > 4 * even.points);
    }
}

TEST(with_two_rings_it_changes_its_mind_about_setting_while_it_loses)
{
    const struct contender hard = tally_level(SIM_HARD);
    struct volley_state clash = before("rings=2", 60, 0);
    volley_shot_hang(&clash, 60, 0);
    clash.other.ring.weight = clash.ring.weight;
    clash.other.mark_x = clash.other.ring.x;
    struct volley_juggling juggling = {0};
    volley_juggling_observe(&juggling, &clash, 0, &hard.style);
    assert_true(volley_juggling_may_set(&juggling, &clash, 0));
    static const struct {
        int winner;
        bool sets;
    } points[] = {{0, true}, {1, true}, {1, false}, {0, false}, {1, false}, {1, true}};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const struct volley_state pause = {.phase = VOLLEY_PAUSE, .server = points[i].winner};
        volley_juggling_observe(&juggling, &pause, 0, &hard.style);
        assert_int_equal(volley_juggling_may_set(&juggling, &clash, 0), points[i].sets);
    }
}

TEST(hard_beats_one_who_digs_and_spikes_from_the_back_over_a_low_net)
{
    struct habit habit = population_pupil(ADVICE_SPIKE, 0);
    habit.numbers[HABIT_FIRST_LEAD] = 200; /* Too early for any jump, so it dives. */
    habit.numbers[HABIT_ATTACK_RANGE] = 88;
    habit.numbers[HABIT_OFFSETS] = -4;
    const struct contender spiker = tally_habit(&habit);
    const struct contender hard = tally_level(SIM_HARD);
    const struct tally tally =
        tally_matches(&spiker, &hard, (struct tally_plan){.matches = 20, .variants = "net=low"});
    assert_true(100 * tally.sides[0].points < 33 * tally.points);
}

/* Each is a habit that a search has found to beat a computer that lacks what its comment says. */
TEST(hard_beats_the_habits_that_were_bred_under_a_variant)
{
    /* clang-format off */
    static const struct named_habit habits[] = {
        /* Care not to spike a fast ring into the net. */
        {"touches=1", {HABIT_WIDE, .numbers = {
            56, 52, 2, 0, -2, 80, 14, -1, -6, 90, 9, 0, 30, 9, 4, 23, 91, 24, 0, 0, 86, 14, 0, 20,
            1, 1, -1, 0, -14, -1, -2, -3, 5, 2, 2, 0, 101, 60, 86, 76, 0, 0, 18, 8, 0, 0, 0, 3, 0}}},
        /* Drops from far back. */
        {"touches=1", {HABIT_WIDE, .numbers = {
            55, 52, 0, -1, -2, 80, 17, -1, 0, 98, 9, 3, 30, 9, 4, 22, 63, 0, 0, 0, 86, 14, 1, 20,
            0, 1, -1, 1, -8, -1, -1, -3, 5, 2, 0, 0, 20, 60, 72, 69, 0, 0, 18, 19, 0, 0, 0, 0, 0}}},
        /* A dislike of diving while the other ring is in play. */
        {"rings=2", {HABIT_WIDE, .numbers = {
            18, 56, 0, -1, -14, 88, 8, 1, 0, 95, 6, 3, 24, 10, 6, 22, 63, 0, 0, 0, 72, 14, 0, 14,
            1, 1, 0, 1, -8, -1, 0, 2, 10, 5, 0, 0, 79, 0, 86, 74, 49, 0, 18, 5, -1, 0, 8, 7, 0}}},
        /* Telling what is played from far back from what is played near the net. */
        {"net=low", {HABIT_WIDE, .numbers = {
            28, 52, 2, -1, -6, 88, 8, -1, 0, 90, 9, 2, 24, 9, 4, 22, 63, 25, 0, 0, 72, 16, 0, 19,
            1, 1, -1, 0, -12, -1, -2, -5, 5, 2, 0, 0, 18, 18, 76, 88, 40, 0, 18, 8, 0, 0, 4, 3, 0}}},
    };
    /* clang-format on */
    const struct contender hard = tally_level(SIM_HARD);
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        const struct contender habit = tally_habit(&habits[i].habit);
        const struct tally tally = tally_matches(
            &habit, &hard, (struct tally_plan){.matches = 12, .variants = habits[i].name});
        assert_true(2 * tally.sides[0].points < tally.points);
    }
}

TEST(the_computer_plays_every_special_and_answers_each)
{
    const struct sim_setup setup = court_setup_with("specials=on", SIM_TEAMS, 0);
    struct match *match = match_new(&volley_sim, &setup, (enum sim_player[]){SIM_HARD, SIM_HARD});
    const struct volley_state *state = match->state;
    int answered[VOLLEY_SPECIAL_END] = {0};
    while (!match_over(match)) {
        const struct volley_state was = *state;
        match_run(match, match->recording.ticks + 1);
        answered[was.ring.special] +=
            state->strikes > was.strikes && state->quality != VOLLEY_FUMBLE;
    }
    assert_true(answered[VOLLEY_COMET] > 0 && answered[VOLLEY_ANCHOR] > 0 &&
                answered[VOLLEY_BOOMERANG] > 0);
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variants_need_the_standard_rules),
        cmocka_unit_test(a_trace_has_only_the_columns_of_its_own_variants),
        cmocka_unit_test(whatever_the_variants_a_serve_goes_over_and_so_does_the_second_ring),
        cmocka_unit_test(the_first_of_two_rings_to_fall_decides_the_point),
        cmocka_unit_test(one_jump_can_strike_both_rings_and_each_counts_its_own_touches),
        cmocka_unit_test(a_block_and_an_unaimed_dive_go_by_either_ring),
        cmocka_unit_test(
            low_gravity_makes_jumps_and_flights_longer_and_spikes_possible_from_further),
        cmocka_unit_test(under_low_gravity_a_spiker_is_down_before_the_block_is),
        cmocka_unit_test(
            the_height_of_the_net_decides_what_it_stops_and_where_a_spike_can_be_played),
        cmocka_unit_test(a_moving_net_goes_smoothly_from_low_to_high_and_back_through_every_phase),
        cmocka_unit_test(the_wind_turns_with_each_point_and_has_every_strength),
        cmocka_unit_test(the_wind_carries_a_shot_that_goes_over_but_not_a_set),
        cmocka_unit_test(on_ice_a_player_slides_on_and_stops_sooner_by_holding_the_other_way),
        cmocka_unit_test(with_one_touch_everything_goes_over_and_a_second_touch_is_a_fault),
        cmocka_unit_test(with_a_variant_the_pace_hurries_a_fumble),
        cmocka_unit_test(only_perfect_touches_fill_the_meter_and_only_a_full_one_gives_a_special),
        cmocka_unit_test(each_special_has_one_answer_which_can_be_made_in_time_from_anywhere),
        cmocka_unit_test(a_dive_at_an_anchor_is_no_mishit_early_in_a_rally),
        cmocka_unit_test(on_ice_the_computer_stops_where_it_means_to_from_any_slide),
        cmocka_unit_test(the_computer_keeps_up_a_rally_and_hard_beats_easy_with_each_variant),
        cmocka_unit_test(with_two_rings_it_changes_its_mind_about_setting_while_it_loses),
        cmocka_unit_test(hard_beats_one_who_digs_and_spikes_from_the_back_over_a_low_net),
        cmocka_unit_test(hard_beats_the_habits_that_were_bred_under_a_variant),
        cmocka_unit_test(the_computer_plays_every_special_and_answers_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
