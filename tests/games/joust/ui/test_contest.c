#include "core/base/rng.h"
#include "core/scene/scene.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/engine/generator.h"
#include "games/joust/engine/referee.h"
#include "games/joust/ui/contests.h"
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
static struct contest *random_contest(uint64_t seed, int charges)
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
    struct contest *contest = contest_new(left, right, &plan, 0);
    warrior_release(left);
    warrior_release(right);
    contests_rehearse(contest);
    return contest;
}

static void assert_same_as_stepping(const struct contest *contest)
{
    struct stepper stepped;
    stepper_start(&stepped, contest->warriors[JOUST_LEFT], contest->warriors[JOUST_RIGHT],
                  contest->plan.charges[contest->charge]);
    while (stepped.cycle < contest->now->cycle && !stepped.over) {
        stepper_step(&stepped);
    }
    assert_memory_equal(contest->now, &stepped, stepper_size(&stepped));
}

static int ticks_to_the_end(struct contest *contest)
{
    int ticks = 0;
    for (; !contest->now->over; ticks++) {
        contest_tick(contest);
    }
    return ticks;
}

TEST(seeking_either_way_equals_stepping_there)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        struct rng rng = rng_make(seed, 1);
        struct contest *contest = random_contest(seed, 1);
        for (int i = 0; i < 5; i++) {
            const int cycle = rng_range(&rng, 0, (int)contest->story->cycles);
            contest_seek(contest, cycle);
            assert_int_equal(contest->now->cycle, cycle);
            assert_same_as_stepping(contest);
        }
        contest_free(contest);
    }
}

TEST(playing_backward_passes_through_the_same_states_and_stops_at_the_start)
{
    struct contest *contest =
        contests_charge(JOUST_MODERN, 20, "(>+>-)*3(>[-])*-1", "(>(+)*9)*4(>[+])*-1");
    contest_seek(contest, contest->story->cycles);
    contest->backward = true;
    for (uint32_t last = contest->now->cycle; !contest->paused; last = contest->now->cycle) {
        contest_tick(contest);
        assert_true(contest->now->cycle <= last);
        assert_int_equal(contest->events, 0);
        assert_same_as_stepping(contest);
    }
    assert_int_equal(contest->now->cycle, 0);
    assert_false(contest->backward);
    contest_free(contest);
}

TEST(the_outcomes_on_show_equal_the_referees)
{
    for (uint64_t seed = 100; seed < 116; seed++) {
        struct contest *contest = random_contest(seed, 3);
        struct joust_result watched = {0};
        contest_change_speed(contest, FASTEST);
        while (!contest->finished) {
            contest_tick(contest);
            if (contest->events & 1U << STORY_END) {
                joust_result_record(&watched, contest->charge, contest->now->winner);
            }
        }
        const struct joust_result expected = referee_match(
            contest->warriors[JOUST_LEFT], contest->warriors[JOUST_RIGHT], &contest->plan, NULL);
        assert_memory_equal(&watched, &expected, sizeof expected);
        assert_int_equal(contest_score(contest, JOUST_LEFT),
                         joust_result_wins(&expected, JOUST_LEFT));
        assert_int_equal(contest_score(contest, JOUST_RIGHT),
                         joust_result_wins(&expected, JOUST_RIGHT));
        contest_free(contest);
    }
}

TEST(a_long_charge_rehearsed_ahead_is_the_charge_that_was_picked)
{
    struct warrior *idler = fixture_warrior(JOUST_MODERN, "(>+<-+)*-1");
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct contest *contest = contest_new(idler, idler, &plan, 0);
    contests_rehearse(contest);
    contest_judge_all(contest);
    static const int picks[] = {1, 2, 30, 29, 30};
    for (size_t i = 0; i < COUNT_OF(picks); i++) {
        contest_tick(contest);
        assert_non_null(contest->upcoming);
        contest_pick_charge(contest, picks[i]);
        contest_seek(contest, 5000);
        assert_same_as_stepping(contest);
    }
    contest_tick(contest);
    contest_free(contest);
    warrior_release(idler);
}

TEST(a_long_charge_stands_at_its_start_while_it_is_rehearsed_and_then_plays)
{
    struct warrior *idler = fixture_warrior(JOUST_CLASSIC, "(>+<-+)*-1");
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_CLASSIC), 0);
    struct contest *contest = contest_new(idler, idler, &plan, 0);
    contest_change_speed(contest, FASTEST);
    static const int picks[] = {7, 3, 19};
    for (size_t i = 0; i < COUNT_OF(picks); i++) {
        contest_pick_charge(contest, picks[i]);
        assert_int_equal(contest->now->charge.length, plan.charges[picks[i]].length);
        assert_int_equal(contest_deed(contest, JOUST_LEFT).kind, DEED_READY);
        assert_same_as_stepping(contest);
        assert_in_range(ticks_to_the_end(contest), SCENE_TICK_RATE, SCENE_TICK_RATE + 10);
        assert_int_equal(contest->now->cycle, plan.rules->cycle_limit);
    }
    contest_pick_charge(contest, 0);
    contest_stop_at_event(contest);
    assert_true(contest->now->over);
    contest_pick_charge(contest, 12);
    contest_free(contest);
    warrior_release(idler);
}

TEST(any_charge_of_some_length_takes_about_ten_seconds)
{
    int long_ones = 0;
    for (uint64_t seed = 200; seed < 224; seed++) {
        struct contest *contest = random_contest(seed, 1);
        const int ticks = ticks_to_the_end(contest);
        assert_in_range(ticks, 1, 11 * SCENE_TICK_RATE);
        if (contest->story->cycles > 200) {
            assert_in_range(ticks, 6 * SCENE_TICK_RATE, 11 * SCENE_TICK_RATE);
            long_ones++;
        }
        contest_free(contest);
    }
    assert_true(long_ones > 10);
}

TEST(the_pace_hurries_through_a_wait_and_slows_for_the_finish)
{
    struct contest *contest = contests_charge(JOUST_MODERN, 20, "(.)*50000(>)*19[-]", "");
    int waiting = 0;
    int finishing = 0;
    while (!contest->now->over) {
        contest_tick(contest);
        waiting += contest->now->cycle < 50000;
        finishing += contest->now->cycle + 10 >= contest->story->cycles;
    }
    assert_in_range(waiting, 1, 3 * SCENE_TICK_RATE);
    assert_in_range(finishing, SCENE_TICK_RATE, 3 * SCENE_TICK_RATE);
    contest_free(contest);
}

TEST(speeds_run_from_a_cycle_a_second_to_a_charge_a_second)
{
    struct contest *contest = contests_charge(JOUST_CLASSIC, 167, "", "");
    contest_change_speed(contest, SLOWEST);
    for (int tick = 0; tick < 5 * SCENE_TICK_RATE + 1; tick++) {
        contest_tick(contest);
    }
    assert_int_equal(contest->now->cycle, 5);
    contest_change_speed(contest, FASTEST);
    assert_int_equal(ticks_to_the_end(contest), SCENE_TICK_RATE);
    assert_int_equal(contest->now->cycle, 384000);
    contest_free(contest);
}

TEST(events_are_the_meeting_each_attack_and_the_end)
{
    struct contest *contest = contests_charge(JOUST_MODERN, 12, "(>)*11[-]", "(>)*11(.)*40[-]");
    const struct story_event expected[] = {
        {STORY_MEETING, 6}, {STORY_LEFT_ATTACKS, 13}, {STORY_RIGHT_ATTACKS, 53}, {STORY_END, 268}};
    assert_int_equal(contest->story->event_count, COUNT_OF(expected));
    uint32_t before = 0;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(contest->story->events[i].kind, expected[i].kind);
        assert_int_equal(story_next_event(contest->story, before, 1), expected[i].cycle);
        assert_int_equal(story_next_event(contest->story, expected[i].cycle, -1), before);
        before = expected[i].cycle;
    }
    assert_int_equal(story_next_event(contest->story, before, 1), 0);
    assert_int_equal(story_next_event(contest->story, 0, -1), before);
    contest_free(contest);
}

TEST(a_thousand_meetings_leave_a_few_events_and_the_end)
{
    struct contest *contest = contests_charge(JOUST_MODERN, 10, "(>)*4(><)*-1", "(>)*4");
    const struct story *story = contest->story;
    assert_int_equal(story->event_count, STORY_EVENTS_OF_A_KIND + 1);
    assert_int_equal(story->events[STORY_EVENTS_OF_A_KIND].kind, STORY_END);
    contest_free(contest);
}

TEST(names_are_short_printable_and_distinct)
{
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct diagnostic error;
    struct warrior *warrior = warrior_from_text(
        "騎士\x1b の名前はとても長くて画面には決して収まりません v2", "<", 1, plan.rules, &error);
    struct contest *contest = contest_new(warrior, warrior, &plan, 0);
    assert_string_equal(contest->names[JOUST_LEFT], "騎士? の名前はとても…せん v2 (left)");
    assert_contains(contest->names[JOUST_RIGHT], "(right)");
    assert_int_equal(utf8_length(contest->names[JOUST_RIGHT], strlen(contest->names[JOUST_RIGHT])),
                     CONTEST_NAME_LENGTH);
    warrior_release(warrior);
    contest_free(contest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_either_way_equals_stepping_there),
        cmocka_unit_test(playing_backward_passes_through_the_same_states_and_stops_at_the_start),
        cmocka_unit_test(the_outcomes_on_show_equal_the_referees),
        cmocka_unit_test(a_long_charge_rehearsed_ahead_is_the_charge_that_was_picked),
        cmocka_unit_test(a_long_charge_stands_at_its_start_while_it_is_rehearsed_and_then_plays),
        cmocka_unit_test(any_charge_of_some_length_takes_about_ten_seconds),
        cmocka_unit_test(the_pace_hurries_through_a_wait_and_slows_for_the_finish),
        cmocka_unit_test(speeds_run_from_a_cycle_a_second_to_a_charge_a_second),
        cmocka_unit_test(events_are_the_meeting_each_attack_and_the_end),
        cmocka_unit_test(a_thousand_meetings_leave_a_few_events_and_the_end),
        cmocka_unit_test(names_are_short_printable_and_distinct),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
