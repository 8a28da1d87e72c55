/* How the computer behaves. test_balance.c has how well it does. */
#include "core/sim/match.h"
#include "games/volleyring/court.h"
#include "games/volleyring/population.h"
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
static int time_to_react(enum sim_player level, int style, enum volley_speed speed, uint64_t seed)
{
    struct sim_setup setup = court_setup(VOLLEY_STANDARD, SIM_TEAMS, seed);
    setup.options[VOLLEY_OPTION_SPEED] = (uint8_t)speed;
    struct match *twins[2];
    for (int i = 0; i < 2; i++) {
        twins[i] = match_new(&volley_sim, &setup, (enum sim_player[]){SIM_NORMAL, level});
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

static int quickest_reaction(enum volley_speed speed)
{
    int quickest = 100;
    for (uint64_t seed = 0; seed < 20; seed++) {
        for (enum sim_player level = SIM_EASY; level <= SIM_HARD; level++) {
            quickest = int_min(quickest, time_to_react(level, VOLLEY_NO_RIVAL, speed, seed));
        }
        for (int rival = VOLLEY_DABBLE; rival < VOLLEY_RIVAL_END; rival++) {
            quickest = int_min(quickest, time_to_react(SIM_HARD, rival, speed, seed));
        }
    }
    return quickest;
}

TEST(nobody_reacts_within_a_fifth_of_a_second_even_at_the_highest_speed)
{
    assert_int_equal(quickest_reaction(VOLLEY_TURBO_R), 90 / 5);
    assert_int_equal(quickest_reaction(VOLLEY_NORMAL), SIM_TICK_RATE / 4);
}

/* In one twin the computer is shown other luck, and other buttons in the opponent's hands. */
TEST(it_sees_neither_the_rules_luck_nor_the_other_side_s_buttons)
{
    struct match *twins[2];
    for (int i = 0; i < 2; i++) {
        twins[i] = begin(VOLLEY_STANDARD, 1, SIM_HARD, SIM_HARD);
    }
    while (twins[0]->recording.ticks < 6000) {
        struct volley_state shown = *(const struct volley_state *)twins[0]->state;
        shown.rng.state = twins[0]->recording.ticks;
        shown.players[0].held = shown.players[0].pressed = SIM_DIVE;
        shown.players[0].press_time = 1;
        const uint8_t input = volley_sim.bot(&shown, &twins[1]->bots[1]);
        match_run(twins[0], twins[0]->recording.ticks + 1);
        assert_int_equal(input, twins[0]->recording.inputs[twins[0]->recording.ticks - 1][1]);
    }
    match_free(twins[0]);
    match_free(twins[1]);
}

enum { LESSONS = 8, PUPILS = 12 };

/* How Hard awaited each of a habit's first attacks, and what it made of them, over some matches. */
struct lessons {
    int place[LESSONS]; /* Its mean distance from the net. */
    int blocks[LESSONS];
    int spikes[LESSONS]; /* Of its own first attacks. */
};

static void note_lesson(struct lessons *lessons, const struct volley_state *state,
                        int counts[SIM_TEAMS])
{
    const bool attack =
        state->contacts == 2 && (state->shot == VOLLEY_SPIKE || state->shot == VOLLEY_DROP);
    const int lesson = attack ? counts[state->striker]++ : LESSONS;
    if (lesson < LESSONS && state->striker == 0) {
        lessons->place[lesson] += volley_depth(0, state->players[1].x);
        lessons->blocks[lesson] += state->players[1].stance == VOLLEY_BLOCKING;
    } else if (lesson < LESSONS) {
        lessons->spikes[lesson] += state->shot == VOLLEY_SPIKE;
    }
}

static struct lessons teach(const struct habit *habit)
{
    struct lessons lessons = {0};
    for (uint64_t seed = 0; seed < PUPILS; seed++) {
        struct match *match = begin(VOLLEY_STANDARD, seed, SIM_PERSON, SIM_HARD);
        const struct volley_state *state = match->state;
        struct habit_player player = {.habit = habit, .rng = rng_make(seed, SIM_STREAM_LOOKS)};
        int counts[SIM_TEAMS] = {0};
        while (!match_over(match) && int_min(counts[0], counts[1]) < LESSONS) {
            const int was_set = state->shot == VOLLEY_SET && volley_is_clean(state->quality);
            const int strikes = state->strikes;
            match_step(match, (uint8_t[SIM_MAX_SEATS]){habit_input(&player, state)});
            if (was_set && state->strikes != strikes) {
                note_lesson(&lessons, state, counts);
            }
        }
        match_free(match);
    }
    for (int i = 0; i < LESSONS; i++) {
        lessons.place[i] /= PUPILS;
    }
    return lessons;
}

TEST(it_has_come_forward_by_the_third_drop_and_stays_down)
{
    const struct habit dropper = population_pupil(ADVICE_DROP, 0);
    const struct lessons lessons = teach(&dropper);
    for (int i = 2; i < LESSONS; i++) {
        assert_in_range(lessons.place[i], 36, 52);
        assert_in_range(lessons.blocks[i], 0, 1);
    }
}

TEST(it_blocks_the_third_spike_and_those_after)
{
    const struct habit spiker = population_pupil(ADVICE_SPIKE, 0);
    const struct lessons lessons = teach(&spiker);
    assert_true(lessons.blocks[0] < lessons.blocks[LESSONS - 1]);
    for (int i = 2; i < LESSONS; i++) {
        assert_true(lessons.blocks[i] >= PUPILS * 3 / 4);
    }
}

TEST(it_stops_spiking_at_one_who_always_blocks)
{
    const struct habit blocker = population_pupil(ADVICE_BLOCK, 0);
    const struct habit stayer = population_pupil(ADVICE_SPIKE, 0);
    assert_true(teach(&blocker).spikes[LESSONS - 1] <= PUPILS / 4);
    assert_true(teach(&stayer).spikes[LESSONS - 1] >= PUPILS * 3 / 4);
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
        cmocka_unit_test(it_sees_neither_the_rules_luck_nor_the_other_side_s_buttons),
        cmocka_unit_test(it_has_come_forward_by_the_third_drop_and_stays_down),
        cmocka_unit_test(it_blocks_the_third_spike_and_those_after),
        cmocka_unit_test(it_stops_spiking_at_one_who_always_blocks),
        cmocka_unit_test(it_serves_every_time_and_does_not_twitch),
        cmocka_unit_test(it_can_take_a_seat_at_any_tick),
        cmocka_unit_test(under_the_relaxed_rules_each_level_beats_the_one_below),
        cmocka_unit_test(a_partner_leaves_a_person_s_ring_alone_and_plays_the_rest),
        cmocka_unit_test(a_partner_sends_on_a_person_s_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
