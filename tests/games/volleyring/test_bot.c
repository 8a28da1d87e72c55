/* How the computer behaves. test_balance.c has how well it does. */
#include "core/sim/match.h"
#include "games/volleyring/court.h"
#include "games/volleyring/model.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/style.h"
#include "support/autoplay.h"
#include "support/testing.h"

#include <stdlib.h>

static struct match *begin(enum volley_way rules, uint64_t seed, enum sim_player left,
                           enum sim_player right)
{
    const struct sim_setup setup = court_setup(rules, SIM_TEAMS, seed);
    return match_new(&volley_sim, &setup, (enum sim_player[]){left, right});
}

/* Plays a match twice, and in the second turns a shot into another just as it is struck. Returns
 * how many steps it takes for the right seat to press anything different. */
static int time_to_react(enum sim_player level, int style, uint64_t seed)
{
    struct match *twins[2];
    for (int i = 0; i < 2; i++) {
        twins[i] = begin(VOLLEY_STANDARD, seed, SIM_NORMAL, level);
        twins[i]->bots[1].style = style;
        const struct volley_state *state = twins[i]->state;
        while (state->strikes == 0 || state->striker != 0) {
            match_run(twins[i], twins[i]->recording.ticks + 1);
        }
    }
    struct volley_state *changed = twins[1]->state;
    changed->ring.vx = changed->ring.vx * 4 / 5;
    changed->mark_x = volley_ring_landing(changed->ring, volley_tuning_of(changed)).x;
    int steps = 0;
    for (bool same = true; same && steps < 100; steps += same) {
        const uint32_t tick = twins[0]->recording.ticks;
        match_run(twins[0], tick + 1);
        match_run(twins[1], tick + 1);
        same = twins[0]->recording.inputs[tick][1] == twins[1]->recording.inputs[tick][1];
    }
    match_free(twins[0]);
    match_free(twins[1]);
    return steps;
}

TEST(nobody_reacts_within_a_fifth_of_a_second_even_at_the_highest_speed)
{
    int quickest = 100;
    for (uint64_t seed = 0; seed < 20; seed++) {
        for (enum sim_player level = SIM_EASY; level <= SIM_HARD; level++) {
            quickest = int_min(quickest, time_to_react(level, VOLLEY_NO_RIVAL, seed));
        }
        for (int rival = VOLLEY_DABBLE; rival < VOLLEY_RIVAL_END; rival++) {
            quickest = int_min(quickest, time_to_react(SIM_HARD, rival, seed));
        }
    }
    assert_int_equal(quickest, 90 / 5);
}

TEST(it_serves_every_time_and_does_not_twitch)
{
    for (enum sim_player level = SIM_EASY; level <= SIM_HARD; level++) {
        struct match *match = begin(VOLLEY_STANDARD, level, level, level);
        const struct volley_state *state = match->state;
        int twitches = 0;
        for (int heading = 0, since = 0; !match_over(match); since++) {
            match_run(match, match->recording.ticks + 1);
            assert_false(state->phase == VOLLEY_RALLY && state->rally == 0);
            const struct volley_player *player = &state->players[0];
            if (player->heading != 0 && player->heading != heading) {
                twitches += since < SIM_TICK_RATE / 10 && player->jump == 0;
                heading = player->heading;
                since = 0;
            }
        }
        assert_in_range(twitches, 0, 10);
        match_free(match);
    }
}

TEST(it_can_take_a_seat_at_any_tick)
{
    for (enum volley_way rules = VOLLEY_STANDARD; rules <= VOLLEY_RELAXED; rules++) {
        struct match *past = begin(rules, 0, SIM_EASY, SIM_EASY);
        match_run(past, 1000);
        for (uint32_t tick = 0; tick < past->recording.ticks; tick += 37) {
            struct match *match = match_resume(&volley_sim, &past->recording, tick,
                                               (enum sim_player[]){SIM_HARD, SIM_IDLE});
            match_run(match, 20000);
            assert_int_equal(volley_sim.outcome(match->state).winner, 1);
            match_free(match);
        }
        match_free(past);
    }
}

TEST(under_the_relaxed_rules_each_level_beats_the_one_below)
{
    for (enum sim_player level = SIM_NORMAL; level <= SIM_HARD; level++) {
        int wins = 0;
        for (uint64_t seed = 0; seed < 30; seed++) {
            struct match *match = begin(VOLLEY_RELAXED, seed, level, level - 1);
            match_run(match, RECORDING_MAX_TICKS);
            wins += volley_sim.outcome(match->state).winner == 1;
            match_free(match);
        }
        assert_true(wins >= 24);
    }
}

/* What seat 2, a computer, did with the rings that came over to its half. */
struct sharing {
    int taken;
    int stolen; /* Of those, ones that its partner had been under for half a second. */
    int passed; /* Its partner's sets that it sent on. */
};

static struct sharing share_with(const struct model *model, uint64_t seed)
{
    const struct sim_setup setup = court_setup(VOLLEY_STANDARD, SIM_MAX_SEATS, seed);
    struct match *match = match_new(&volley_sim, &setup,
                                    (enum sim_player[]){SIM_PERSON, SIM_EASY, SIM_HARD, SIM_EASY});
    const struct volley_state *state = match->state;
    struct model_player person = {.model = model, .rng = rng_make(seed, SIM_STREAM_LOOKS)};
    struct sharing sharing = {0};
    int waited = 0;
    while (!match_over(match)) {
        const struct volley_state was = *state;
        waited = abs(state->players[0].x - state->mark_x) <= 16 ? waited + 1 : 0;
        match_step(match, (uint8_t[SIM_MAX_SEATS]){model_input(&person, state)});
        if (state->strikes != was.strikes && state->striker_seat == 2 && state->rally > 1) {
            sharing.taken += state->contacts == 1;
            sharing.stolen += state->contacts == 1 && waited > 40;
            sharing.passed += was.striker_seat == 0 && was.shot == VOLLEY_SET;
        }
    }
    match_free(match);
    return sharing;
}

TEST(a_partner_leaves_a_person_s_ring_alone_and_plays_the_rest)
{
    struct model statue = {.kind = MODEL_MASHES, .home = 100};
    for (uint64_t seed = 0; seed < 4; seed++) {
        const struct sharing still = share_with(&statue, seed);
        assert_true(still.taken > 0);
        assert_int_equal(still.stolen, 0);
        assert_int_equal(share_with(&model_expert, seed).stolen, 0);
    }
}

TEST(a_partner_sends_on_a_person_s_set)
{
    struct model setter = model_expert;
    setter.second = MODEL_NOTHING;
    setter.home = 90;
    setter.offset = -12;
    assert_true(share_with(&setter, 0).passed > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_reacts_within_a_fifth_of_a_second_even_at_the_highest_speed),
        cmocka_unit_test(it_serves_every_time_and_does_not_twitch),
        cmocka_unit_test(it_can_take_a_seat_at_any_tick),
        cmocka_unit_test(under_the_relaxed_rules_each_level_beats_the_one_below),
        cmocka_unit_test(a_partner_leaves_a_person_s_ring_alone_and_plays_the_rest),
        cmocka_unit_test(a_partner_sends_on_a_person_s_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
