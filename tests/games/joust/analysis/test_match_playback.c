#include "core/base/rng.h"
#include "games/joust/analysis/one_charge.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/engine/generator.h"
#include "games/joust/engine/referee.h"
#include "support/testing.h"

#include <string.h>

enum { FASTEST = 99, SLOWEST = -99 };

static struct warrior *random_warrior(struct rng *rng, enum joust_rule_set set)
{
    struct buffer text = {0};
    generator_fighter(&text, rng, joust_rules_get(set)->min_length - 1);
    struct warrior *warrior = fixture_warrior(set, buffer_text(&text));
    buffer_free(&text);
    return warrior;
}

/* A few charges of a usual match between generated warriors, some of them kettle. */
static struct match_playback *random_playback(uint64_t seed, int charges)
{
    struct rng rng = rng_make(seed, 0);
    const enum joust_rule_set set = seed % 4 == 0 ? JOUST_CLASSIC : JOUST_MODERN;
    const struct joust_plan whole = joust_plan_make(joust_rules_get(set), seed);
    struct joust_plan plan = {.rules = whole.rules, .count = charges};
    for (int i = 0; i < charges; i++) {
        plan.charges[i] = whole.charges[rng_range(&rng, 0, whole.count - 1)];
    }
    struct warrior *left = random_warrior(&rng, set);
    struct warrior *right = random_warrior(&rng, set);
    struct match_playback *playback = match_playback_new(left, right, &plan, 0);
    warrior_release(left);
    warrior_release(right);
    one_charge_await_log(playback);
    return playback;
}

static void assert_same_as_stepping(const struct match_playback *playback)
{
    struct stepper stepped;
    stepper_start(&stepped, playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT],
                  playback->plan.charges[playback->charge]);
    while (stepped.cycle < playback->now->cycle && !stepped.over) {
        stepper_step(&stepped);
    }
    assert_memory_equal(playback->now, &stepped, stepper_size(&stepped));
}

static int ticks_to_the_end(struct match_playback *playback)
{
    int ticks = 0;
    for (; !playback->now->over; ticks++) {
        match_playback_tick(playback);
    }
    return ticks;
}

TEST(seeking_either_way_equals_stepping_there)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        struct rng rng = rng_make(seed, 1);
        struct match_playback *playback = random_playback(seed, 1);
        for (int i = 0; i < 5; i++) {
            const int cycle = rng_range(&rng, 0, (int)playback->log->cycles);
            match_playback_seek(playback, cycle);
            assert_int_equal(playback->now->cycle, cycle);
            assert_same_as_stepping(playback);
        }
        match_playback_free(playback);
    }
}

TEST(playing_backward_passes_through_the_same_states_and_stops_at_the_start)
{
    struct match_playback *playback =
        one_charge_playback(JOUST_MODERN, 20, "(>+>-)*3(>[-])*-1", "(>(+)*9)*4(>[+])*-1");
    match_playback_seek(playback, playback->log->cycles);
    playback->backward = true;
    for (uint32_t last = playback->now->cycle; !playback->paused; last = playback->now->cycle) {
        match_playback_tick(playback);
        assert_true(playback->now->cycle <= last);
        assert_int_equal(playback->events, 0);
        assert_same_as_stepping(playback);
    }
    assert_int_equal(playback->now->cycle, 0);
    assert_false(playback->backward);
    match_playback_free(playback);
}

TEST(the_outcomes_on_show_equal_the_referees)
{
    for (uint64_t seed = 100; seed < 116; seed++) {
        struct match_playback *playback = random_playback(seed, 3);
        struct joust_result watched = {0};
        match_playback_change_speed(playback, FASTEST);
        while (!playback->finished) {
            match_playback_tick(playback);
            if (playback->events & 1U << CHARGE_EVENT_END) {
                joust_result_record(&watched, playback->charge, playback->now->winner);
            }
        }
        const struct joust_result expected = referee_play(
            playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT], &playback->plan);
        assert_memory_equal(&watched, &expected, sizeof expected);
        assert_int_equal(match_playback_score(playback, JOUST_LEFT),
                         joust_result_wins(&expected, JOUST_LEFT));
        assert_int_equal(match_playback_score(playback, JOUST_RIGHT),
                         joust_result_wins(&expected, JOUST_RIGHT));
        match_playback_free(playback);
    }
}

TEST(a_long_charge_preloaded_ahead_is_the_charge_that_was_picked)
{
    struct warrior *idler = fixture_warrior(JOUST_MODERN, "(>+<-+)*-1");
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct match_playback *playback = match_playback_new(idler, idler, &plan, 0);
    one_charge_await_log(playback);
    match_playback_judge_all(playback);
    static const int picks[] = {1, 2, 30, 29, 30};
    for (size_t i = 0; i < COUNT_OF(picks); i++) {
        match_playback_tick(playback);
        assert_non_null(playback->upcoming);
        match_playback_pick_charge(playback, picks[i]);
        match_playback_seek(playback, 5000);
        assert_same_as_stepping(playback);
    }
    match_playback_tick(playback);
    match_playback_free(playback);
    warrior_release(idler);
}

TEST(a_long_charge_stands_at_its_start_while_it_is_preloaded_and_then_plays)
{
    struct warrior *idler = fixture_warrior(JOUST_CLASSIC, "(>+<-+)*-1");
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_CLASSIC), 0);
    struct match_playback *playback = match_playback_new(idler, idler, &plan, 0);
    match_playback_change_speed(playback, FASTEST);
    static const int picks[] = {7, 3, 19};
    for (size_t i = 0; i < COUNT_OF(picks); i++) {
        match_playback_pick_charge(playback, picks[i]);
        assert_int_equal(playback->now->charge.length, plan.charges[picks[i]].length);
        assert_int_equal(match_playback_activity(playback, JOUST_LEFT), ACTIVITY_READY);
        assert_same_as_stepping(playback);
        assert_in_range(ticks_to_the_end(playback), MATCH_PLAYBACK_TICK_RATE,
                        MATCH_PLAYBACK_TICK_RATE + 10);
        assert_int_equal(playback->now->cycle, plan.rules->cycle_limit);
    }
    match_playback_pick_charge(playback, 0);
    match_playback_stop_at_event(playback);
    assert_true(playback->now->over);
    match_playback_pick_charge(playback, 12);
    match_playback_free(playback);
    warrior_release(idler);
}

TEST(any_charge_of_some_length_takes_about_ten_seconds)
{
    int long_ones = 0;
    for (uint64_t seed = 200; seed < 224; seed++) {
        struct match_playback *playback = random_playback(seed, 1);
        const int ticks = ticks_to_the_end(playback);
        assert_in_range(ticks, 1, 11 * MATCH_PLAYBACK_TICK_RATE);
        if (playback->log->cycles > 200) {
            assert_in_range(ticks, 6 * MATCH_PLAYBACK_TICK_RATE, 11 * MATCH_PLAYBACK_TICK_RATE);
            long_ones++;
        }
        match_playback_free(playback);
    }
    assert_true(long_ones > 10);
}

TEST(the_pace_hurries_through_a_wait_and_slows_for_the_finish)
{
    struct match_playback *playback =
        one_charge_playback(JOUST_MODERN, 20, "(.)*50000(>)*19[-]", "");
    int waiting = 0;
    int finishing = 0;
    while (!playback->now->over) {
        match_playback_tick(playback);
        waiting += playback->now->cycle < 50000;
        finishing += playback->now->cycle + 10 >= playback->log->cycles;
    }
    assert_in_range(waiting, 1, 3 * MATCH_PLAYBACK_TICK_RATE);
    assert_in_range(finishing, MATCH_PLAYBACK_TICK_RATE, 3 * MATCH_PLAYBACK_TICK_RATE);
    match_playback_free(playback);
}

TEST(speeds_run_from_a_cycle_a_second_to_a_charge_a_second)
{
    struct match_playback *playback = one_charge_playback(JOUST_CLASSIC, 167, "", "");
    match_playback_change_speed(playback, SLOWEST);
    for (int tick = 0; tick < 5 * MATCH_PLAYBACK_TICK_RATE + 1; tick++) {
        match_playback_tick(playback);
    }
    assert_int_equal(playback->now->cycle, 5);
    match_playback_change_speed(playback, FASTEST);
    assert_int_equal(ticks_to_the_end(playback), MATCH_PLAYBACK_TICK_RATE);
    assert_int_equal(playback->now->cycle, 384000);
    match_playback_free(playback);
}

TEST(events_are_the_meeting_each_attack_and_the_end)
{
    struct match_playback *playback =
        one_charge_playback(JOUST_MODERN, 12, "(>)*11[-]", "(>)*11(.)*40[-]");
    const struct charge_event expected[] = {{CHARGE_EVENT_MEETING, 6},
                                            {CHARGE_EVENT_LEFT_ATTACKS, 13},
                                            {CHARGE_EVENT_RIGHT_ATTACKS, 53},
                                            {CHARGE_EVENT_END, 268}};
    assert_int_equal(playback->log->event_count, COUNT_OF(expected));
    uint32_t before = 0;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(playback->log->events[i].kind, expected[i].kind);
        assert_int_equal(charge_log_next_event(playback->log, before, 1), expected[i].cycle);
        assert_int_equal(charge_log_next_event(playback->log, expected[i].cycle, -1), before);
        before = expected[i].cycle;
    }
    assert_int_equal(charge_log_next_event(playback->log, before, 1), 0);
    assert_int_equal(charge_log_next_event(playback->log, 0, -1), before);
    match_playback_free(playback);
}

TEST(a_thousand_meetings_leave_a_few_events_and_the_end)
{
    struct match_playback *playback =
        one_charge_playback(JOUST_MODERN, 10, "(>)*4(><)*-1", "(>)*4");
    const struct charge_log *log = playback->log;
    assert_int_equal(log->event_count, CHARGE_EVENTS_OF_A_KIND + 1);
    assert_int_equal(log->events[CHARGE_EVENTS_OF_A_KIND].kind, CHARGE_EVENT_END);
    match_playback_free(playback);
}

TEST(names_are_short_printable_and_distinct)
{
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct diagnostic error;
    struct warrior *warrior = warrior_from_text(
        "騎士\x1b の名前はとても長くて画面には決して収まりません v2", "<", 1, plan.rules, &error);
    struct match_playback *playback = match_playback_new(warrior, warrior, &plan, 0);
    assert_string_equal(playback->names[JOUST_LEFT], "騎士? の名…ん v2 (left)");
    assert_string_equal(playback->names[JOUST_RIGHT], "騎士? の名… v2 (right)");
    warrior_release(warrior);
    match_playback_free(playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_either_way_equals_stepping_there),
        cmocka_unit_test(playing_backward_passes_through_the_same_states_and_stops_at_the_start),
        cmocka_unit_test(the_outcomes_on_show_equal_the_referees),
        cmocka_unit_test(a_long_charge_preloaded_ahead_is_the_charge_that_was_picked),
        cmocka_unit_test(a_long_charge_stands_at_its_start_while_it_is_preloaded_and_then_plays),
        cmocka_unit_test(any_charge_of_some_length_takes_about_ten_seconds),
        cmocka_unit_test(the_pace_hurries_through_a_wait_and_slows_for_the_finish),
        cmocka_unit_test(speeds_run_from_a_cycle_a_second_to_a_charge_a_second),
        cmocka_unit_test(events_are_the_meeting_each_attack_and_the_end),
        cmocka_unit_test(a_thousand_meetings_leave_a_few_events_and_the_end),
        cmocka_unit_test(names_are_short_printable_and_distinct),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
